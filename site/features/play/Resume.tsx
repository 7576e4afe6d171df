// The game that was last played, which the home page offers until it is finished.
import type { VNode } from "preact";
import { useLive } from "../../components/Island.tsx";
import { NO_PUZZLE, parseJsonOr, readStorage, updateStorage } from "../../components/storage.ts";
import { puzzleName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { dayUrl, playUrl } from "../../urls.ts";
import { gameScoreOf } from "./earned.ts";
import type { GameChoice } from "./games.ts";
import { earnedKey, type GameProgress, givenUpKey, parseEarned } from "./progress.ts";

export const LAST_KEY = "site/last";

type Last = GameChoice & { points: number };

export function rememberGame(
  { letters, center, day }: GameChoice,
  { points, total }: GameProgress,
): void {
  updateStorage(LAST_KEY, () =>
    points < total ? JSON.stringify({ letters, center, day, points } satisfies Last) : "",
  );
}

export function Resume(): VNode | null {
  const text = useLive() ? readStorage(LAST_KEY) : "";
  const last = parseJsonOr<Last>(text, { ...NO_PUZZLE, points: 0 });
  // Since the last word, a loaded file may have added points, or a correction finished the game.
  const earned = parseEarned(readStorage(earnedKey(last)));
  const { points, total } = earned ? gameScoreOf(earned) : { ...last, total: Infinity };
  return last.letters && points < total && !readStorage(givenUpKey(last)) ? (
    <p class="resume">
      <a class="button primary" href={last.day === undefined ? playUrl(last) : dayUrl(last.day)}>
        {messages("shared").resume({ name: puzzleName(last), points })}
      </a>
    </p>
  ) : null;
}

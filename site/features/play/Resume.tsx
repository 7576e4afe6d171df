// The game that was last played, which the home page offers until it is finished.
import type { VNode } from "preact";
import { useLive } from "../../components/Island.tsx";
import { parseStored, readStorage, updateStorage } from "../../components/storage.ts";
import { puzzleName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { dayUrl, playUrl } from "../../urls.ts";
import type { Choice, Progress } from "./rounds.ts";

const KEY = "site/last";

type Last = Choice & { points: number };

export function rememberGame({ letters, center, day }: Choice, { points, total }: Progress): void {
  updateStorage(KEY, () =>
    points < total ? JSON.stringify({ letters, center, day, points } satisfies Last) : "",
  );
}

export function Resume(): VNode | null {
  const last = parseStored<Last>(useLive() ? readStorage(KEY) : "", {
    letters: "",
    center: "",
    points: 0,
  });
  return last.letters ? (
    <p class="resume">
      <a class="button primary" href={last.day === undefined ? playUrl(last) : dayUrl(last.day)}>
        {messages("shared").resume({ name: puzzleName(last), points: last.points })}
      </a>
    </p>
  ) : null;
}

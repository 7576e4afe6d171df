// Where the player stands: her rank on the ladder, and the words that she found last.
import type { VNode } from "preact";
import { type MarkedAnswer, spelled } from "../../../pipeline/bee/answers.ts";
import { Word } from "../../components/masking/Word.tsx";
import { readStorage } from "../../components/storage.ts";
import { rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import type { PlayableGame } from "./games.ts";
import { type GameProgress, playedKey } from "./progress.ts";

const t = messages("play");

/** More than fit on a line. */
const LATEST_COUNT = 12;

export function Standing({ progress }: { progress: GameProgress }): VNode {
  const { points, rank, next, step, steps, counted, needed, hasGivenUp } = progress;
  const gap = next && !hasGivenUp && { gap: next.points - points, rank: rankName(next.name) };
  return (
    <div class="standing">
      <p class="game-rank" role="status">
        <b>{rank ? t.ranked({ points, rank: rankName(rank) }) : t.unranked({ points })}</b>
        {gap && ` ${t.toNext(gap)}`}
      </p>
      <div class="ladder" role="img" aria-label={t.step({ step, steps })}>
        {Array.from({ length: steps }, (_, at) => (
          <i class={at < step ? "reached" : undefined} />
        ))}
      </div>
      <p class="word-count">
        {t.wordCount({ found: counted.length, count: counted.length + needed.length })}
      </p>
    </div>
  );
}

export function LatestWords(props: {
  game: PlayableGame;
  found: MarkedAnswer[];
  onOpen(): void;
}): VNode {
  const { game, found, onOpen } = props;
  const latest = readStorage(playedKey(game))
    .split(" ")
    .slice(-LATEST_COUNT)
    .flatMap((word) => found.find((answer) => answer.word === word) ?? [])
    .reverse();
  return (
    <button type="button" class="latest-words" aria-haspopup="dialog" onClick={onOpen}>
      <span class={latest.length > 0 ? "visually-hidden" : undefined}>
        {t.wordsFound({ count: found.length })}
      </span>
      {latest.map((answer) => (
        <span class={answer.pangram ? "pangram" : undefined}>
          <Word word={spelled(answer)} masked={answer.masked} />{" "}
        </span>
      ))}
    </button>
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { spelled } from "../../../pipeline/bee/answers.ts";
import { tally } from "../../../pipeline/rules/bee.ts";
import { geniusOf, ranksOf } from "../../../pipeline/rules/ranks.ts";
import { type Loaded, Loading } from "../../components/loading/Loading.tsx";
import { Rich } from "../../components/Rich.tsx";
import { canStore, puzzleKey, useStorageChanges } from "../../components/storage.ts";
import { puzzleName, rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";
import { dayUrl, lookupUrl, playUrl } from "../../urls.ts";
import { AnswerList } from "../puzzle/AnswerList.tsx";
import { inOrder } from "../puzzle/answers.ts";
import { Hints } from "../puzzle/Hints.tsx";
import { keepEarned, type Progress, progressIn } from "./progress.ts";
import { rememberGame } from "./Resume.tsx";
import { keepDay, type Round } from "./rounds.ts";
import { Share } from "./Share.tsx";
import { playWord, type Verdict, Verdicts } from "./Verdicts.tsx";
import { WordPad } from "./WordPad.tsx";

const t = messages("play");
const shared = messages("shared");

interface Props {
  round: Round;
  /** Its letters, or for the puzzle of a day, that day. */
  name: string;
  isToday: boolean;
  /** Empty if there are no answers of yesterday to offer. */
  yesterday: Loaded<Round | null>;
}

export function Game({ round, name, isToday, yesterday }: Props): VNode {
  useStorageChanges();
  const [last, setLast] = useState<{ verdicts: Verdict[]; moment?: string }>({ verdicts: [] });
  const { found, counted, needed, bonus, points, total, rank, next } = progressIn(round);
  const ranked = [...counted, ...needed];

  const keep = (): void => {
    keepEarned(round);
    if (progressIn(round).found.length > 0) keepDay(round);
  };
  useEffect(keep, [found.length]);
  const enter = (words: string[]): void => {
    // From storage, as the last word may have come too lately to be drawn.
    const before = progressIn(round);
    const verdicts = words.map((word) => playWord(word, round));
    keep();
    const after = progressIn(round);
    if (after.found.length > before.found.length) rememberGame(round, after);
    setLast({ verdicts, moment: momentBetween(before, after) });
  };

  const counts = [
    shared.words({ count: counted.length }),
    shared.pangrams({ count: tally(found).pangramCount }),
  ];
  const result = [
    `${SITE.title}, ${name}`,
    (rank ? `${rankName(rank)}: ` : "") + t.ofTotal({ points, total }),
    [...counts, ...(bonus.length > 0 ? [t.bonusWords({ count: bonus.length })] : [])].join(", "),
    location.origin + (round.isScheduled ? dayUrl(round.day as number) : playUrl(round)),
  ].join("\n");

  return (
    <div class="game">
      <div class="game-main">
        <h1>
          {isToday ? (
            <>
              {t.today()} <small>{name}</small>
            </>
          ) : (
            name
          )}
        </h1>
        <div role="status" class="moment">
          {last.moment && <p>{last.moment}</p>}
        </div>
        <p class="game-rank" role="status">
          {rank ? t.ranked({ points, rank: rankName(rank) }) : t.unranked({ points })}
          {next && ` ${t.toNext({ gap: next.points - points, rank: rankName(next.name) })}`}
        </p>
        <progress aria-label={messages("columns").points()} value={points} max={total} />
        <Verdicts verdicts={last.verdicts} />
        <WordPad puzzle={round} onWords={enter} />
      </div>
      {!canStore() && (
        <p class="notice unsaved" role="alert">
          {t.noStorage()}
        </p>
      )}
      <div class="game-side">
        <Hints
          storageKey={puzzleKey(round, "played-hints")}
          hasPangram={ranked.some(({ pangram }) => pangram)}
          likely={needed.map(({ word }) => word).sort((a, b) => a.length - b.length)}
          spellingOf={(word) => spelled(needed.find((answer) => answer.word === word) ?? { word })}
        />
        <details open={matchMedia("(min-width: 46rem)").matches || undefined}>
          <summary>{t.wordsFound({ count: found.length })}</summary>
          <AnswerList answers={found} />
          <p class="note">
            {t.ranksGoBy({ total, count: ranked.length })}{" "}
            {bonus.length > 0 && t.bonusKey({ points: tally(bonus).score })}
          </p>
        </details>
        {yesterday.value && <Solution round={yesterday.value} summary={t.yesterdaysAnswers()} />}
        {yesterday.failure && (
          <details class="solution">
            <summary>{t.yesterdaysAnswers()}</summary>
            <Loading of={yesterday} />
          </details>
        )}
        <Solution round={round} summary={t.giveUp()} />
        <Share key={result} text={result} />
      </div>
    </div>
  );
}

/** The top rank, and the one that the Times calls Genius, are worth a cheer. */
function momentBetween(before: Progress, after: Progress): string | undefined {
  const { rank, next, ranks } = after;
  const percentOf = (name: string | null): number => (name === null ? -1 : ranks[name]);
  if (rank === null || rank === before.rank) return;
  if (!next)
    return (ranksOf(after).at(-1)?.[1] === 100 ? t.allFound : t.topRank)({
      rank: rankName(rank),
    });
  const [, genius] = geniusOf(after);
  return percentOf(before.rank) < genius && percentOf(rank) >= genius
    ? t.genius({ rank: rankName(rank) })
    : undefined;
}

/** A round's answers, with those found marked. None is in the page until it is asked for. */
function Solution({ round, summary }: { round: Round; summary: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { found, counted, needed } = progressIn(round);
  return (
    <details class="solution" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && (
        <>
          <p class="note">
            <b>{puzzleName(round)}.</b>{" "}
            {t.foundOf({ found: counted.length, count: counted.length + needed.length })}{" "}
            <Rich text={t.wholeList()} tags={{ a: lookupUrl(round.letters, round.center) }} />
          </p>
          <AnswerList
            answers={inOrder([...found, ...needed])}
            found={found.map(({ word }) => word)}
          />
        </>
      )}
    </details>
  );
}

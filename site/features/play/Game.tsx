import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { spelled } from "../../../pipeline/bee/answers.ts";
import { tally } from "../../../pipeline/rules/bee.ts";
import { geniusOf, ranksOf } from "../../../pipeline/rules/ranks.ts";
import { Rich } from "../../components/Rich.tsx";
import { canStore, puzzleKey, useStorageChanges } from "../../components/storage.ts";
import { puzzleName, rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";
import { dayUrl, lookupUrl, playUrl } from "../../urls.ts";
import { AnswerList } from "../puzzle/AnswerList.tsx";
import { Hints } from "../puzzle/Hints.tsx";
import { rememberGame } from "./Resume.tsx";
import { keepDay, type Progress, progressIn, type Round } from "./rounds.ts";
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
  yesterday: Round | null;
}

export function Game({ round, name, isToday, yesterday }: Props): VNode {
  useStorageChanges();
  const [last, setLast] = useState<{ verdicts: Verdict[]; moment?: string }>({ verdicts: [] });
  const progress = progressIn(round);
  const { found, counted, points, total, rank, next } = progress;
  const bonus = found.filter((answer) => !round.ranked.includes(answer));
  const left = round.ranked.filter((answer) => !counted.includes(answer));

  useEffect(() => {
    if (found.length > 0) keepDay(round);
  }, [found.length > 0]);
  const enter = (words: string[]): void => {
    // From storage, as the last word may have come too lately to be drawn.
    const before = progressIn(round);
    const verdicts = words.map((word) => playWord(word, round));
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
          likely={left.map(({ word }) => word).sort((a, b) => a.length - b.length)}
          spellingOf={(word) => spelled(left.find((answer) => answer.word === word) ?? { word })}
        />
        <details open={matchMedia("(min-width: 46rem)").matches || undefined}>
          <summary>{t.wordsFound({ count: found.length })}</summary>
          <AnswerList
            answers={found.map((one) => ({ ...one, common: round.ranked.includes(one) }))}
          />
          <p class="note">
            {t.ranksGoBy({ total, count: round.ranked.length })}{" "}
            {bonus.length > 0 && t.bonusKey({ points: tally(bonus).score })}
          </p>
        </details>
        {yesterday && <Solution round={yesterday} summary={t.yesterdaysAnswers()} />}
        <Solution round={round} summary={t.giveUp()} />
        <Share key={result} text={result} />
      </div>
    </div>
  );
}

/** The top rank, and the one that the Times calls Genius, are worth a cheer. */
function momentBetween(before: Progress, { rank, next }: Progress): string | undefined {
  const percentOf = (name: string | null): number => (name === null ? -1 : SITE.rules.ranks[name]);
  if (rank === null || rank === before.rank) return;
  if (!next)
    return (ranksOf(SITE.rules).at(-1)?.[1] === 100 ? t.allFound : t.topRank)({
      rank: rankName(rank),
    });
  const [, genius] = geniusOf(SITE.rules);
  return percentOf(before.rank) < genius && percentOf(rank) >= genius
    ? t.genius({ rank: rankName(rank) })
    : undefined;
}

/** A round's answers, with those found marked. None is in the page until it is asked for. */
function Solution({ round, summary }: { round: Round; summary: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { found, counted } = progressIn(round);
  const answers = round.answers.filter(
    (answer) => round.ranked.includes(answer) || found.includes(answer),
  );
  return (
    <details class="solution" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && (
        <>
          <p class="note">
            <b>{puzzleName(round)}.</b>{" "}
            {t.foundOf({ found: counted.length, count: round.ranked.length })}{" "}
            <Rich text={t.wholeList()} tags={{ a: lookupUrl(round.letters, round.center) }} />
          </p>
          <AnswerList
            answers={answers.map((one) => ({ ...one, common: round.ranked.includes(one) }))}
            found={found.map(({ word }) => word)}
          />
        </>
      )}
    </details>
  );
}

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
import { type PlayableGame, saveDay } from "./games.ts";
import { type GameProgress, progressIn, saveEarned } from "./progress.ts";
import { rememberGame } from "./Resume.tsx";
import { ShareButton } from "./ShareButton.tsx";
import { playWord, type Verdict, Verdicts } from "./Verdicts.tsx";
import { WordPad } from "./WordPad.tsx";

const t = messages("play");
const shared = messages("shared");

interface Props {
  game: PlayableGame;
  /** The heading: the puzzle's letters, or its date if it is a day's. */
  name: string;
  isToday: boolean;
  /** Empty if there are no answers of yesterday to offer. */
  yesterday: Loaded<PlayableGame | null>;
}

export function GameScreen({ game, name, isToday, yesterday }: Props): VNode {
  useStorageChanges();
  const [last, setLast] = useState<{ verdicts: Verdict[]; celebration?: string }>({ verdicts: [] });
  const { found, counted, needed, bonus, points, total, rank, next } = progressIn(game);
  const ranked = [...counted, ...needed];

  const keep = (): void => {
    saveEarned(game);
    if (progressIn(game).found.length > 0) saveDay(game);
  };
  useEffect(keep, [found.length]);
  const enter = (words: string[]): void => {
    // Read from storage, because the previous word may not have been rendered yet.
    const before = progressIn(game);
    const verdicts = words.map((word) => playWord(word, game));
    keep();
    const after = progressIn(game);
    if (after.found.length > before.found.length) rememberGame(game, after);
    setLast({ verdicts, celebration: celebrationFor(before, after) });
  };

  const counts = [
    shared.words({ count: counted.length }),
    shared.pangrams({ count: tally(found).pangramCount }),
  ];
  const result = [
    `${SITE.title}, ${name}`,
    (rank ? `${rankName(rank)}: ` : "") + t.ofTotal({ points, total }),
    [...counts, ...(bonus.length > 0 ? [t.bonusWords({ count: bonus.length })] : [])].join(", "),
    location.origin + (game.isScheduled ? dayUrl(game.day as number) : playUrl(game)),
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
        <div role="status" class="celebration">
          {last.celebration && <p>{last.celebration}</p>}
        </div>
        <p class="game-rank" role="status">
          {rank ? t.ranked({ points, rank: rankName(rank) }) : t.unranked({ points })}
          {next && ` ${t.toNext({ gap: next.points - points, rank: rankName(next.name) })}`}
        </p>
        <progress aria-label={messages("columns").points()} value={points} max={total} />
        <Verdicts verdicts={last.verdicts} />
        <WordPad puzzle={game} onWords={enter} />
      </div>
      {!canStore() && (
        <p class="notice unsaved" role="alert">
          {t.noStorage()}
        </p>
      )}
      <div class="game-side">
        <Hints
          storageKey={puzzleKey(game, "played-hints")}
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
        {yesterday.value && <Solution game={yesterday.value} summary={t.yesterdaysAnswers()} />}
        {yesterday.failure && (
          <details class="solution">
            <summary>{t.yesterdaysAnswers()}</summary>
            <Loading of={yesterday} />
          </details>
        )}
        <Solution game={game} summary={t.giveUp()} />
        <ShareButton key={result} text={result} />
      </div>
    </div>
  );
}

/** The top rank, and the one that the Times calls Genius, are worth a cheer. */
function celebrationFor(before: GameProgress, after: GameProgress): string | undefined {
  const { rank, next, ranks } = after;
  const percentOf = (name: string | null): number => (name === null ? -1 : ranks[name]);
  if (rank === null || rank === before.rank) return;
  if (!next) {
    const needsEveryWord = ranksOf(after).at(-1)?.[1] === 100;
    return (needsEveryWord ? t.allFound : t.topRank)({ rank: rankName(rank) });
  }
  const [, genius] = geniusOf(after);
  return percentOf(before.rank) < genius && percentOf(rank) >= genius
    ? t.genius({ rank: rankName(rank) })
    : undefined;
}

/** A game's answers, with those found marked. None is in the page until it is asked for. */
function Solution({ game, summary }: { game: PlayableGame; summary: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { found, counted, needed } = progressIn(game);
  return (
    <details class="solution" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && (
        <>
          <p class="note">
            <b>{puzzleName(game)}.</b>{" "}
            {t.foundOf({ found: counted.length, count: counted.length + needed.length })}{" "}
            <Rich text={t.wholeList()} tags={{ a: lookupUrl(game.letters, game.center) }} />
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

// Shows the player's rank in the Times's puzzle, and gives hints for the words that are left.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { unpackWords } from "../../../../pipeline/artifacts/front-coding.ts";
import { isOffensive, type MarkedAnswer, spelled } from "../../../../pipeline/bee/answers.ts";
import { type Advice, advise } from "../../../../pipeline/bee/hints/advice.ts";
import { findCandidates } from "../../../../pipeline/bee/hints/candidates.ts";
import { readFoundWords } from "../../../../pipeline/bee/hints/found-words.ts";
import {
  describeLeft,
  describeNotes,
  describeRank,
  describeTotal,
} from "../../../../pipeline/bee/hints/notes.ts";
import { answerOf, BEE } from "../../../../pipeline/rules/bee.ts";
import { counted } from "../../../../pipeline/rules/wording.ts";
import { fetchArtifacts } from "../../../components/loading/fetch-data.ts";
import { Loading, useLoaded } from "../../../components/loading/Loading.tsx";
import { Word } from "../../../components/masking/Word.tsx";
import { puzzleKey, updateStorage, useStored } from "../../../components/storage.ts";
import { SITE } from "../../../setup.ts";
import { AnswerList } from "../AnswerList.tsx";
import { Hints } from "../Hints.tsx";
import type { CoachProps } from "./CoachBox.tsx";
import { joinWords } from "./paste.ts";
import { useHintsPage } from "./use-hints-page.tsx";

/** How many words a note names, so that no paste pushes the hints off the screen. */
const MOST_NAMED = 3;

async function fetchLevels(): Promise<ReadonlyMap<string, number>> {
  const { levels } = (await fetchArtifacts("hintWords")).hintWords;
  return new Map(
    levels.flatMap(({ level, packed }) => unpackWords(packed).words.map((word) => [word, level])),
  );
}

/** `isAsked` says that it was a press of Hint that loaded the coach. */
export function Coach({ puzzle, onPoints, isAsked }: CoachProps & { isAsked: boolean }): VNode {
  const { answers } = puzzle;
  const foundText = useTyped(puzzleKey(puzzle, "found"));
  const totalText = useTyped(puzzleKey(puzzle, "total"));
  const [struckText, updateStruck] = useStored(puzzleKey(puzzle, "struck"));
  const { page, notice, forget } = useHintsPage(puzzle);
  // Without SCOWL's words, hints go on from the list alone.
  const loaded = useLoaded(fetchLevels);
  const levels = loaded.value;

  const candidates = useMemo(() => findCandidates(puzzle, answers, levels ?? new Map()), [levels]);
  const found = readFoundWords(foundText, puzzle, SITE);
  const struck = struckText.split(" ").filter((word) => word && !found.words.includes(word));
  const typedTotal = parseTypedTotal(totalText);
  const game = { ...puzzle, candidates, struck, page, typedTotal };
  const advice = advise({ ...game, found: found.words });
  const { points } = advice.found;
  const warning = totalText.trim() && typedTotal === undefined ? NOT_A_TOTAL : advice.warning;
  // A word that we do not know may be a typo, unless it fits the Times's grid.
  const unknownWords = levels && !advice.exact.cells ? advice.unknownWords : [];
  const notes = describeNotes(found, { ...advice, unknownWords }, MOST_NAMED);

  const { total, hasRank } = advice;
  useLayoutEffect(
    () => onPoints(hasRank ? { points, total } : undefined),
    [points, total, hasRank],
  );

  return (
    <>
      <div class="rank-line" role="status">
        <p>
          <b>{describeRank(advice)}</b>
        </p>
        <p class="note">{describeTotal(advice)}</p>
        {warning && <p class="note error">{warning}</p>}
        {notice}
        {notes.map((note) => (
          <p class="note">{note}</p>
        ))}
      </div>
      <Loading of={loaded} />
      {!loaded.isLoading && (
        <Hints
          storageKey={puzzleKey(puzzle, "hints")}
          likely={advice.likely.filter((word) => !advice.longShots.includes(word))}
          unlikely={[...advice.longShots, ...advice.unlikely]}
          offensive={answers.filter(isOffensive)}
          left={advice.left}
          exact={advice.exact}
          spellingOf={(word) => spelled(asAnswer(word, answers))}
          isAsked={isAsked}
          onFound={(word) =>
            updateStorage(puzzleKey(puzzle, "found"), (text) => joinWords(text, word))
          }
          onStrike={(word) => updateStruck((text) => `${text} ${word}`.trim())}
        >
          <LeftNotes advice={advice} forget={forget} />
        </Hints>
      )}
      {found.words.length + found.refused.length > 0 && (
        <details class="found">
          <summary>Your {counted(found.words.length, "word")}</summary>
          <AnswerList answers={found.words.toSorted().map((word) => asAnswer(word, answers))} />
          {describeNotes(found, advice, Infinity)
            .filter((note) => !notes.includes(note))
            .map((note) => (
              <p class="note">{note}</p>
            ))}
        </details>
      )}
      {struck.length > 0 && (
        <details>
          <summary>Refused by the Times</summary>
          <div class="cluster">
            {struck.map((word) => (
              <button
                type="button"
                key={word}
                onClick={() => updateStruck((text) => without(text, word))}
              >
                Bring back <Word word={word} masked={asAnswer(word, answers).masked} />
              </button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function LeftNotes({ advice, forget }: { advice: Advice; forget?: () => void }): VNode {
  return (
    <p class="note">
      {describeLeft(advice, SITE.alphabet).join(" ")}{" "}
      {forget ? (
        <button type="button" class="as-link" onClick={forget}>
          Forget the hints page
        </button>
      ) : (
        "Paste the Times's hints page above for its own figures."
      )}
    </p>
  );
}

function asAnswer(word: string, answers: MarkedAnswer[]): MarkedAnswer {
  const listed = answers.find((answer) => answer.word === word);
  return {
    masked: false,
    rude: false,
    bonus: false,
    ...listed,
    ...answerOf(word, BEE),
    common: true,
  };
}

function without(text: string, word: string): string {
  const words = text.split(" ");
  return words.filter((other) => other !== word).join(" ");
}

const NOT_A_TOTAL = "A total is a whole number of points, such as 165.";

function parseTypedTotal(text: string): number | undefined {
  const digits = text.trim().replace(/[, ](?=\d{3}\b)/g, "");
  return /^\d{1,6}$/.test(digits) ? Number(digits) : undefined;
}

const PAUSE_MS = 800;

/** A field's stored text. A word or number that is still being typed waits for a pause. */
function useTyped(key: string): string {
  const [text] = useStored(key);
  const [before, setBefore] = useState({ text, settled: text });
  const isTyping = Math.abs(text.length - before.text.length) === 1 && /\S$/.test(text);
  const settled = isTyping || text === before.text ? before.settled : text;
  if (text !== before.text) setBefore({ text, settled });
  useEffect(() => {
    const timer = setTimeout(() => setBefore({ text, settled: text }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

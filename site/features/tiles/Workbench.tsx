import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Bag, BLANK } from "../../../pipeline/rules/bag.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import type { ScoredRow } from "../../../pipeline/rules/row.ts";
import { scoreIn } from "../../../pipeline/rules/tile-game.ts";
import { parseRow } from "../../../pipeline/rules/typed-row.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { useParameter } from "../../browser/use-parameter.ts";
import { type FetchedList, useWordList } from "../../browser/use-word-list.ts";
import { capitals } from "../../setup.ts";
import { RowExplorer } from "./RowExplorer.tsx";

export function Workbench({ bag, record }: { bag: Bag; record: ScoredRow }): JSX.Element {
  const [text, setText] = useParameter("row");
  const [focused, setFocused] = useState(false);
  const [list, loading] = useWordList(focused || text !== "");
  const outcome = useMemo(() => list && scoreText(text, list, bag), [text, list, bag]);
  const mistake = outcome instanceof InputError ? outcome.message : null;
  const scored = outcome instanceof InputError ? null : outcome;

  return (
    <>
      <label class="field">
        Your row
        <textarea
          rows={3}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onFocus={() => setFocused(true)}
          aria-invalid={mistake !== null}
          aria-describedby="row-help row-outcome"
          autocapitalize="none"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
        />
      </label>
      <div class="cluster">
        <button type="button" onClick={() => setText(record.row)}>
          Edit our row
        </button>
        <button type="button" onClick={() => setText("")}>
          Clear
        </button>
        <CopyLink key={text} disabled={!text} />
      </div>
      <p class="note" role="status" ref={loading} />
      <p id="row-outcome" role="status" class={mistake ? "error" : undefined}>
        {mistake}
        {scored?.row && (
          <>
            <b>{counted(scored.score, "point")}</b> from {counted(scored.words.length, "word")}.{" "}
            {compare(scored.score, record.score)}
          </>
        )}
      </p>
      {list && scored?.row && (
        <RowExplorer
          scored={scored}
          bag={bag}
          masked={scored.words.map(({ word }) => word).filter((word) => list.masked.has(word))}
        />
      )}
      {scored && <TilesLeft unused={scored.unused} />}
    </>
  );
}

function scoreText(text: string, list: FetchedList, bag: Bag): ScoredRow | InputError {
  const game = { ...list, bag };
  try {
    return scoreIn(game, parseRow(text, game));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function compare(score: number, record: number): string {
  if (score === record) return "That equals our row.";
  const gap = counted(Math.abs(score - record), "point");
  return `That is ${gap} ${score > record ? "above" : "short of"} our row.`;
}

function CopyLink({ disabled }: { disabled: boolean }): JSX.Element {
  const [label, setLabel] = useState("Copy link");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(`${location.href.split("#")[0]}#workbench`);
      setLabel("Link copied");
    } catch {
      setLabel("Copy this page's address instead");
    }
  };
  return (
    <button type="button" disabled={disabled} onClick={copy} aria-live="polite">
      {label}
    </button>
  );
}

function TilesLeft({ unused }: { unused: string }): JSX.Element {
  const runs = unused.match(/(.)\1*/gu) ?? [];
  return (
    <>
      <h3>{unused ? `${counted(unused.length, "tile")} left` : "No tiles left"}</h3>
      <ul class="tiles-left">
        {runs.map((run) => (
          <li key={run[0]}>
            <b>{run[0] === BLANK ? "Blank" : capitals(run[0])}</b> ×{run.length}
          </li>
        ))}
      </ul>
    </>
  );
}

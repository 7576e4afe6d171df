import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Bag } from "../../../pipeline/rules/bag.ts";
import { attempt, InputError } from "../../../pipeline/rules/input-error.ts";
import type { ScoredRow } from "../../../pipeline/rules/row.ts";
import { scoreIn } from "../../../pipeline/rules/tile-game.ts";
import { parseRow } from "../../../pipeline/rules/typed-row.ts";
import { AS_TYPED } from "../../components/as-typed.ts";
import { Loading } from "../../components/loading/Loading.tsx";
import { maskedIn } from "../../components/masking/masked-tiles.ts";
import { Rich } from "../../components/Rich.tsx";
import { useField } from "../../components/use-field.ts";
import { explain } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { SITE, WORDS_LANG } from "../../setup.ts";
import { RowExplorer } from "./RowExplorer.tsx";
import { TileName } from "./Tiles.tsx";

const t = messages("tiles");

export function Workbench(props: {
  bag: Bag;
  record: Pick<ScoredRow, "row" | "score">;
}): JSX.Element {
  const { bag, record } = props;
  const { text, setText, list: loaded, attributes } = useField<HTMLTextAreaElement>("row");
  const list = loaded.value;
  const outcome = useMemo(() => {
    const game = list && { ...SITE, ...list, bag };
    return game && attempt(() => scoreIn(game, parseRow(text, game)));
  }, [text, list]);
  const mistake = outcome instanceof InputError ? explain(outcome) : null;
  const scored = outcome instanceof InputError ? null : outcome;

  return (
    <>
      <label class="field">
        {t.yourRow()}
        <textarea
          {...attributes}
          rows={3}
          lang={WORDS_LANG}
          dir="auto"
          aria-describedby="row-help row-outcome"
          aria-invalid={mistake !== null}
          autocapitalize="none"
          {...AS_TYPED}
        />
      </label>
      <div class="cluster">
        <Replacements text={text} setText={setText} record={record.row} />
        <CopyLink key={text} disabled={!text} />
      </div>
      <Loading of={loaded} />
      <p id="row-outcome" role="status" class={mistake ? "error" : undefined}>
        {mistake}
        {scored?.row && (
          <>
            <Rich text={t.outcome({ points: scored.score, words: scored.words.length })} />{" "}
            {compare(scored.score, record.score)}
          </>
        )}
      </p>
      {list && scored?.row && (
        <RowExplorer scored={scored} bag={bag} masked={maskedIn(scored.row, list.masked)} />
      )}
      {scored && <TilesLeft unused={scored.unused} />}
    </>
  );
}

function compare(score: number, record: number): string {
  if (score === record) return t.equal();
  return score > record ? t.above({ gap: score - record }) : t.below({ gap: record - score });
}

/** The buttons that replace the whole row, and those that bring back what they replaced. */
function Replacements(props: {
  text: string;
  setText(text: string): void;
  record: string;
}): JSX.Element {
  const { text, setText, record } = props;
  const [{ past, future }, setHistory] = useState({ past: [] as string[], future: [] as string[] });
  const move = (next: string | undefined, history: { past: string[]; future: string[] }): void => {
    if (next === undefined) return;
    setHistory(history);
    setText(next);
  };
  const replace = (next: string): void => {
    if (next !== text) move(next, { past: [text, ...past], future: [] });
  };
  const undo = (): void => move(past[0], { past: past.slice(1), future: [text, ...future] });
  const redo = (): void => move(future[0], { past: [text, ...past], future: future.slice(1) });
  return (
    <>
      <button type="button" onClick={() => replace(record)}>
        {t.editOurs()}
      </button>
      <button type="button" onClick={() => replace("")}>
        {t.clear()}
      </button>
      {past.length + future.length > 0 && (
        // Not `disabled`, which would drop the focus.
        <>
          <button type="button" aria-disabled={past.length === 0} onClick={undo}>
            {t.undo()}
          </button>
          <button type="button" aria-disabled={future.length === 0} onClick={redo}>
            {t.redo()}
          </button>
        </>
      )}
    </>
  );
}

function CopyLink({ disabled }: { disabled: boolean }): JSX.Element {
  const [label, setLabel] = useState(t.copyLink());
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(`${location.href.split("#")[0]}#workbench`);
      setLabel(t.linkCopied());
    } catch {
      setLabel(t.copyAddress());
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
      <h3>{t.left({ count: unused.length })}</h3>
      <ul class="tile-figures">
        {runs.map((run) => (
          <li key={run[0]}>
            <TileName tile={run[0]} /> ×{run.length}
          </li>
        ))}
      </ul>
    </>
  );
}

// What both leaderboards show below the form: the count of matches, the table and the pager.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import { useLive } from "../../components/Island.tsx";
import { Loading } from "../../components/loading/Loading.tsx";
import { Rich } from "../../components/Rich.tsx";
import { excludedValues, explain } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { IF_WIDE } from "./controls.tsx";
import type { BoardKind, BoardState } from "./use-board.ts";

const t = messages("board");

export const EXCLUDED = excludedValues();

interface Props<View, Answer> {
  kind: BoardKind<View>;
  board: BoardState<View, Answer>;
  describe(page: Answer, view: View): string;
  table(page: Answer, view: View): JSX.Element;
  /** What the column "Place" means. */
  placeMeaning: string;
  /** For a mistake's code, a button that corrects it. The form's own switch may be folded away. */
  remedies?: Record<string, [label: string, changes: Partial<View>]>;
  csvName: string;
}

export function SearchResults<View extends { page: number }, Answer extends Page<unknown>>(
  props: Props<View, Answer>,
): JSX.Element {
  const { kind, board, describe, csvName } = props;
  const { view, change, shown, isBusy, loaded, saveCsv } = board;
  const isLive = useLive();
  const top = useRef<HTMLDivElement>(null);
  const refusal = shown?.page.matches === 0 ? shown.page.mistake : undefined;
  const remedy = refusal && props.remedies?.[refusal.code];
  const status = refusal ? explain(refusal) : shown && describe(shown.page, shown.view);
  // Typing redraws the form at once, and the table only when its answer comes.
  const table = useMemo(
    () => shown && shown.page.matches > 0 && props.table(shown.page, shown.view),
    [shown],
  );
  // The pressed button may vanish with the old view, so the focus moves to the top of the results.
  const goTo = (changes: Partial<View>): void => {
    change(changes);
    top.current?.focus();
  };
  return (
    <>
      <div class="board-top needs-script" ref={top} tabIndex={-1}>
        <p role="status" class={refusal && "error"}>
          {isLive && status}
        </p>
        <div class="cluster">
          {remedy && (
            <button type="button" class="primary" onClick={() => goTo(remedy[1])}>
              {remedy[0]}
            </button>
          )}
          {kind.query(view) && (
            <button type="button" onClick={() => goTo(kind.read(new URLSearchParams()))}>
              {t.reset()}
            </button>
          )}
          <button type="button" disabled={!loaded.value || !table} onClick={() => saveCsv(csvName)}>
            <Rich text={t.csv()} tags={IF_WIDE} />
          </button>
        </div>
      </div>
      <div class="board-help">
        <details class="note">
          <summary>{t.terms()}</summary>
          {[props.placeMeaning, t.poolMeaning(EXCLUDED)].map((text) => (
            <p key={text}>
              <Rich text={text} />
            </p>
          ))}
        </details>
        <Loading of={loaded} />
      </div>
      {/* The prerendered lines may not be those that the address asks for, so only a reader with no
          script sees them. */}
      {!isLive && (
        <noscript>
          <p>{status}</p>
          <div class="scroll">{table}</div>
        </noscript>
      )}
      <div class="scroll board-lines needs-script" aria-busy={!isLive || isBusy}>
        {isLive && table}
      </div>
      {isLive && shown && shown.page.pageCount > 1 && (
        <Pager {...shown.page} turnTo={(number) => goTo({ page: number } as Partial<View>)} />
      )}
    </>
  );
}

function Pager(props: Page<unknown> & { turnTo(page: number): void }): JSX.Element {
  const { page, pageCount, turnTo } = props;
  const button = (name: string, sign: string, to: number): JSX.Element => (
    <button type="button" disabled={to === page} onClick={() => turnTo(to)} data-sign={sign}>
      <span>{name}</span>
    </button>
  );
  const jump = (field: HTMLInputElement): void => {
    const typed = Math.round(field.valueAsNumber);
    const to = Number.isNaN(typed) ? page : Math.min(Math.max(typed, 1), pageCount);
    field.value = String(to);
    if (to !== page) turnTo(to);
  };
  return (
    <nav class="pager" aria-label={t.pages()}>
      {button(t.first(), "«", 1)}
      {button(t.previous(), "‹", Math.max(page - 1, 1))}
      <label>
        <span>{t.page()} </span>
        <input
          type="number"
          inputMode="numeric"
          autocomplete="off"
          value={page}
          onChange={(event) => jump(event.currentTarget)}
        />{" "}
        {t.ofPages({ count: pageCount })}
      </label>
      {button(t.next(), "›", Math.min(page + 1, pageCount))}
      {button(t.last(), "»", pageCount)}
    </nav>
  );
}

// A box that takes a pool's letters. It explains mistakes as they are typed, then offers the centers.
// Without a script, it is a plain form that leads to the same page.

import type { TargetedMouseEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyOf } from "../../../pipeline/rules/bee.ts";
import { attempt, InputError } from "../../../pipeline/rules/input-error.ts";
import { splitCenter, typedLetters } from "../../../pipeline/rules/typed-letters.ts";
import { AS_TYPED } from "../../components/as-typed.ts";
import { explain } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, SITE, WORDS_LANG } from "../../setup.ts";
import { LOOKUP_URL, puzzleQuery } from "../../urls.ts";
import { markCenter, readPuzzle } from "./read-puzzle.ts";

const t = messages("shared");

export function LookupBox({ action = LOOKUP_URL, verb = t.lookUp() }): VNode {
  const form = useRef<HTMLFormElement>(null);
  const field = (): HTMLInputElement => form.current?.letters;
  const [asked, setAsked] = useState<{ text: string; isSent?: boolean } | null>(null);
  const ask = (): void => setAsked(field().value.trim() ? { text: field().value } : null);

  useLayoutEffect(() => {
    if (form.current?.closest("header")) {
      // In the header, the help floats over the page, so it closes when the reader goes elsewhere.
      const leave = (event: Event) =>
        event.composedPath().includes(form.current as Node) || setAsked(null);
      for (const type of ["click", "focusin"]) document.addEventListener(type, leave);
    } else if (location.pathname === action) {
      field().value ||= new URLSearchParams(location.search).get("letters") ?? "";
    }
  }, []);

  // A sandboxed frame submits no form, so this is done on the click, which Enter makes too.
  const send = (event: TargetedMouseEvent<HTMLButtonElement>): void => {
    event.preventDefault();
    setAsked({ text: field().value, isSent: true });
    const sent = attempt(() => readPuzzle(field().value));
    if (sent instanceof InputError) return;
    const center = event.currentTarget.value || sent.center;
    const joint = action.includes("?") ? "&" : "?";
    location.assign(action + joint + puzzleQuery(sent.letters, center));
  };

  const read = asked && attempt(() => readPuzzle(asked.text));
  const puzzle = read instanceof InputError ? null : read;
  const { rest, center } = splitCenter(markCenter(asked?.text ?? ""));
  // In the order typed, as players often begin with the center.
  const typed = [...new Set(typedLetters(`${center ?? ""} ${rest}`, SITE))];
  const isHopeless =
    keyOf(typedLetters(rest, SITE), SITE.rules).length > SITE.rules.letters ||
    typed.some((one) => !SITE.alphabet.includes(one));
  const isWrong = !puzzle && (isHopeless || asked?.isSent);
  const label = action === LOOKUP_URL ? t.scoreLetters() : t.letters();
  return (
    <form
      class="lookup"
      action={action}
      ref={form}
      onKeyDown={({ key }) => key === "Escape" && setAsked(null)}
    >
      <input
        name="letters"
        lang={WORDS_LANG}
        aria-label={label}
        placeholder={label}
        {...AS_TYPED}
        aria-invalid={isWrong || undefined}
        onInput={ask}
        onFocus={ask}
      />
      <button type="submit" onClick={send}>
        {verb}
      </button>
      <div class="lookup-help">
        <p role="status" class={isWrong ? "error" : undefined}>
          {read instanceof InputError && explain(read)}
          {puzzle &&
            (puzzle.center
              ? t.centerIs({ letter: capitals(puzzle.center) })
              : `${t.chooseCenter()}.`)}
        </p>
        {puzzle && (
          <div>
            {typed.map((one) => (
              <button
                type="submit"
                value={one}
                onClick={send}
                class={one === puzzle.center ? "marked" : undefined}
                aria-label={t.centerButton({ letter: capitals(one) })}
              >
                {capitals(one)}
              </button>
            ))}
          </div>
        )}
      </div>
    </form>
  );
}

// The field and the letter keys. The word is kept in a real input that rendering never changes, so
// any keyboard layout or input method works, and a slow render cannot lose a letter.

import type { ButtonHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { Random } from "../../../pipeline/rules/random.ts";
import { AS_TYPED } from "../../components/as-typed.ts";
import { shapeOf } from "../../components/honeycomb/Honeycomb.tsx";
import { puzzleKey, readStorage, useStored } from "../../components/storage.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, SITE, spell, WORDS_LANG } from "../../setup.ts";

const t = messages("play");

interface Props {
  puzzle: Puzzle;
  onWords(words: string[]): void;
}

/** A click that comes this soon after a press is that press again. */
const ECHO_MS = 700;

export function WordPad({ puzzle, onWords }: Props): VNode {
  const { center } = puzzle;
  // A tile is known by its index here, as two may have one letter.
  const tiles = center + puzzle.letters.replace(center, "");
  const [outer, setOuter] = useState([...tiles].map((_, tile) => tile).slice(1));
  const draftKey = `tab/${puzzleKey(puzzle, "draft")}`;
  const [draft, updateDraft] = useStored(draftKey);
  const [spoken, setSpoken] = useState({ count: 0, text: "" });
  const say = (text: string): void => setSpoken(({ count }) => ({ count: count + 1, text }));
  const tapped = useRef<number[]>([]);
  const fieldRef = useRef<HTMLInputElement>(null);
  const pressedAt = useRef(-Infinity);
  const field = (): HTMLInputElement => fieldRef.current as HTMLInputElement;

  const write = (text: string): void => {
    field().value = text;
    field().scrollLeft = field().scrollWidth;
    keep();
  };
  const keep = (): void => {
    tapped.current = usedTiles(field().value, tiles, tapped.current);
    updateDraft(() => field().value);
  };
  const tap = (tile: number): void => {
    const letter = capitals(tiles[tile]);
    const isUsed = tapped.current.includes(tile);
    say(isUsed ? t.keyUsed({ letter }) : letter);
    if (isUsed) return;
    tapped.current.push(tile);
    write(field().value + letter);
  };
  const erase = (): void => {
    const letter = field().value.slice(-1);
    write(field().value.slice(0, -1));
    say(letter ? t.deleted({ letter }) : t.nothingToDelete());
  };
  const enter = (): void => {
    const words = spell(field().value).match(/[^\s,;]+/g) ?? [];
    write("");
    if (words.length > 0) onWords(words);
  };
  const shuffle = (): void => {
    const random = new Random(Date.now());
    let order = outer;
    while (order.join() === outer.join()) order = random.shuffled(outer);
    setOuter(order);
    say(order.map((tile) => capitals(tiles[tile])).join(", "));
  };

  /** A key acts on pointer down, because overlapping or sliding touches make no click event. */
  const key = (act: () => void): ButtonHTMLAttributes => ({
    type: "button",
    onPointerDown: (event) => {
      if (event.button !== 0) return;
      pressedAt.current = event.timeStamp;
      if (document.activeElement !== field()) (document.activeElement as HTMLElement).blur();
      act();
    },
    onPointerUp: (event) => {
      pressedAt.current = event.timeStamp;
    },
    // With the focus, a key would be pressed again by the Enter that is meant for the word.
    onMouseDown: (event) => event.preventDefault(),
    // A click with no pointer event before it comes from a keyboard or a screen reader.
    onClick: (event) => {
      event.preventDefault();
      if (event.timeStamp - pressedAt.current > ECHO_MS) act();
    },
  });

  useLayoutEffect(() => {
    write(readStorage(draftKey));
    // Moving the focus as a key goes down sends the key to the field, dead keys and all.
    const takeKey = (event: KeyboardEvent): void => {
      pressedAt.current = -Infinity;
      const target = event.target as Element;
      if (document.querySelector("dialog[open]")) return;
      if (event.key === "Escape" && !event.isComposing) write("");
      // AltGr, which types letters on many layouts, is reported as Control and Alt together.
      const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
      if (isShortcut || target.matches("textarea, input:not([type=checkbox])")) return;
      const isTyping = /^(\p{L}|Dead|Process|Backspace)$/u.test(event.key);
      if (isTyping || (event.key === "Enter" && target === document.body)) field().focus();
    };
    addEventListener("keydown", takeKey);
    return () => removeEventListener("keydown", takeKey);
  }, []);

  const used = usedTiles(draft, tiles, tapped.current);
  return (
    <form class="word-pad">
      <input
        ref={fieldRef}
        lang={WORDS_LANG}
        dir="auto"
        aria-label={t.yourWord()}
        placeholder={t.typeOrTap()}
        autocapitalize="none"
        {...AS_TYPED}
        enterkeyhint="enter"
        onInput={({ currentTarget, isComposing }) => {
          if (!isComposing) showCapitals(currentTarget);
          keep();
        }}
      />
      <div class="keys">
        <fieldset
          class={shapeOf(outer.length)}
          aria-label={messages("columns").letters()}
          lang={WORDS_LANG}
        >
          {[0, ...outer].map((tile) => (
            <button
              aria-label={tile === 0 ? t.centerKey({ letter: capitals(center) }) : undefined}
              aria-disabled={used.includes(tile) || undefined}
              {...key(() => tap(tile))}
            >
              {capitals(tiles[tile])}
            </button>
          ))}
        </fieldset>
      </div>
      <div class="word-actions">
        <button {...key(erase)}>{t.delete()}</button>
        <button {...key(shuffle)}>{t.shuffle()}</button>
        {/* Enter in the field clicks this button, even in a sandboxed frame, which submits no form. */}
        <button class="primary" {...key(enter)} type="submit">
          {t.enter()}
        </button>
      </div>
      <p class="visually-hidden" role="status">
        <span key={spoken.count}>{spoken.text}</span>
      </p>
    </form>
  );
}

/** The tiles that the last word of a text uses. If two have the same letter, `chosen` decides. */
function usedTiles(text: string, tiles: string, chosen: readonly number[]): number[] {
  const order = [...chosen, ...[...tiles].keys()];
  const used: number[] = [];
  for (const letter of SITE.rules.reuse ? "" : spell(text).replace(/.*[\s,;]/s, "")) {
    used.push(
      ...order.filter((tile) => tiles[tile] === letter && !used.includes(tile)).slice(0, 1),
    );
  }
  return used;
}

/** Puts the field's text in capitals, and leaves the caret where it was. */
function showCapitals(field: HTMLInputElement): void {
  const shown = capitals(spell(field.value));
  if (shown === field.value) return;
  const afterCaret = field.value.length - (field.selectionEnd as number);
  field.value = shown;
  field.setSelectionRange(shown.length - afterCaret, shown.length - afterCaret);
}

// Where a word is made. The word lives in a real field, which no rendering touches: so any keyboard
// layout or input method works, and a letter cannot be lost to a frame that is late.
import type { ButtonHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { Random } from "../../../pipeline/rules/random.ts";
import { capitals, spell, WORDS_LANG } from "../../setup.ts";

interface Props {
  puzzle: Puzzle;
  onWord(word: string): void;
}

/** A click that comes this soon after a press is that press again. */
const ECHO_MS = 700;

export function WordPad({ puzzle: { letters, center }, onWord }: Props): VNode {
  const [outer, setOuter] = useState([...letters.replace(center, "")]);
  const fieldRef = useRef<HTMLInputElement>(null);
  const pressedAt = useRef(-Infinity);
  const field = (): HTMLInputElement => fieldRef.current as HTMLInputElement;

  const write = (text: string): void => {
    field().value = text;
    field().scrollLeft = field().scrollWidth;
  };
  const enter = (): void => {
    const words = spell(field().value).match(/[^\s,;]+/g) ?? [];
    write("");
    for (const word of words) onWord(word);
  };
  const shuffle = (): void =>
    setOuter((before) => {
      const random = new Random(Date.now());
      let after = before;
      while (after.join("") === before.join("")) after = random.shuffled(before);
      return after;
    });

  /** Keys act when pressed. Two thumbs that overlap, or one that slides, make no click at all. */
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
    // From a keyboard or a screen reader.
    onClick: (event) => event.timeStamp - pressedAt.current > ECHO_MS && act(),
  });

  useLayoutEffect(() => {
    // Moving the focus as a key goes down sends the key to the field, dead keys and all.
    const takeKey = (event: KeyboardEvent): void => {
      pressedAt.current = -Infinity;
      const target = event.target as Element;
      // AltGr, which types letters on many layouts, is reported as Control and Alt together.
      const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
      if (isShortcut || target.matches("textarea, input:not([type=checkbox])")) return;
      const isTyping = /^(\p{L}|Dead|Process|Backspace)$/u.test(event.key);
      if (isTyping || (event.key === "Enter" && target === document.body)) field().focus();
    };
    addEventListener("keydown", takeKey);
    return () => removeEventListener("keydown", takeKey);
  }, []);

  return (
    <form
      class="word-pad"
      onSubmit={(event) => {
        event.preventDefault();
        enter();
      }}
    >
      <input
        ref={fieldRef}
        lang={WORDS_LANG}
        aria-label="Your word"
        placeholder="Type or tap"
        autocapitalize="none"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="enter"
        onInput={({ currentTarget, isComposing }) => isComposing || showCapitals(currentTarget)}
      />
      <fieldset class="honeycomb" aria-label="Letters" lang={WORDS_LANG}>
        {[center, ...outer].map((letter) => (
          <button
            aria-label={letter === center ? `${capitals(letter)}, center` : undefined}
            {...key(() => write(field().value + capitals(letter)))}
          >
            {capitals(letter)}
          </button>
        ))}
      </fieldset>
      <div class="word-actions">
        <button {...key(() => write(field().value.slice(0, -1)))}>Delete</button>
        <button {...key(shuffle)}>Shuffle</button>
        <button class="primary" {...key(enter)}>
          Enter
        </button>
      </div>
    </form>
  );
}

/** Leaves the caret where it was. */
function showCapitals(field: HTMLInputElement): void {
  const shown = capitals(spell(field.value));
  if (shown === field.value) return;
  const afterCaret = field.value.length - (field.selectionEnd as number);
  field.value = shown;
  field.setSelectionRange(shown.length - afterCaret, shown.length - afterCaret);
}

// The controls of a leaderboard's form. Each has the name of its URL parameter.

import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { AS_TYPED } from "../../components/as-typed.ts";
import { WORDS_LANG } from "../../setup.ts";
import type { ChangeView } from "./use-board.ts";

/** The tag for the part of a message that a phone has no room for. */
export const IF_WIDE = { wide: (text: string) => <span class="if-wide">{text}</span> };

export function PageForm(props: {
  label: string;
  isOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class={`board-search needs-script${props.isOpen ? " open" : ""}`}
      aria-label={props.label}
      autocomplete="off"
      onSubmit={(event) => event.preventDefault()}
    >
      {props.children}
      <button type="submit" hidden />
    </form>
  );
}

type Control<View> = (name: keyof View & string, label: string) => JSX.Element;

export function controlsOf<View>(
  view: View,
  change: ChangeView<View>,
): Record<"letters" | "number" | "toggle", Control<View>> {
  const inUse = (name: keyof View): string => (view[name] ? " in-use" : "");
  const text =
    (attributes: InputHTMLAttributes): Control<View> =>
    (name, label) => (
      <label class={`field${inUse(name)}`}>
        {label}
        <input
          name={name}
          value={view[name] as string}
          onInput={(event) => change({ [name]: event.currentTarget.value } as Partial<View>, name)}
          autocapitalize="none"
          {...AS_TYPED}
          {...attributes}
        />
      </label>
    );
  const toggle: Control<View> = (name, label) => (
    <label class={`toggle${inUse(name)}`}>
      <input
        type="checkbox"
        name={name}
        value="1"
        checked={view[name] as boolean}
        onChange={(event) => change({ [name]: event.currentTarget.checked } as Partial<View>)}
      />
      {label}
    </label>
  );
  return { letters: text({ lang: WORDS_LANG }), number: text({ inputMode: "numeric" }), toggle };
}

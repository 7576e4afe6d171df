// The buttons that open the game's dialogs, and the dialog that holds a panel.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messages } from "../../messages/messages.ts";

const t = messages("toolbar");

/** Each panel's label, and its icon as a path in a square of 24. */
const TOOLS = {
  Help: [t.help(), "M12 2a10 10 0 1 0 .01 0zM9 9.5a3 3 0 1 1 3 3V14m0 3v.01"],
  GameHints: [t.hints(), "M9 17c0-3-3.5-3.5-3.5-8a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5-3.5 8zm1 4h4"],
  Archive: [t.archive(), "M4 5h16v16H4zm0 5h16M8 2v5m8-5v5"],
  Statistics: [t.statistics(), "M3 21h18M6 17v-5m6 5V4m6 13V9"],
  Backup: [t.progress(), "M12 3v12m-5-5 5 5 5-5M4 16v5h16v-5"],
};

export type PanelName = keyof typeof TOOLS | "FoundWords";

export function Toolbar({ onOpen }: { onOpen(name: PanelName): void }): VNode {
  return (
    <div class="toolbar">
      {Object.entries(TOOLS).map(([name, [label, icon]]) => (
        <button type="button" aria-haspopup="dialog" onClick={() => onOpen(name as PanelName)}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
          {label}
        </button>
      ))}
    </div>
  );
}

export function Dialog(props: {
  name: PanelName;
  wordCount: number;
  onClose(): void;
  children: ComponentChildren;
}): VNode {
  const { name, wordCount: count, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const title = name === "FoundWords" ? messages("play").wordsFound({ count }) : TOOLS[name][0];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a click on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="dialog-top">
        <h2>{title}</h2>
        <button type="button" aria-label={t.close()} onClick={close}>
          ×
        </button>
      </div>
      <div class="panel">{children}</div>
    </dialog>
  );
}

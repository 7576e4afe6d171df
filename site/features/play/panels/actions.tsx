import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messages } from "../../messages/messages.ts";

const t = messages("play");

/** Offers the text to a phone's share sheet, or else copies it. It is shown too, in case neither works. */
export function ShareButton({ text }: { text: string }): VNode {
  const [outcome, setOutcome] = useState("");
  const share = async (): Promise<void> => {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    try {
      await (hasSheet ? navigator.share({ text }) : navigator.clipboard.writeText(text));
      setOutcome(hasSheet ? t.shared() : t.copied());
    } catch {
      setOutcome(t.copyThis());
    }
  };
  return (
    <div class="share">
      <button type="button" onClick={share}>
        {t.share()}
      </button>
      <p class="note" role="status">
        {outcome}
      </p>
      {outcome && <pre>{text}</pre>}
    </div>
  );
}

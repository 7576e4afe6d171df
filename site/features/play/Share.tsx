import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** Offers the text to a phone's share sheet, or else copies it. It is shown too, in case neither works. */
export function Share({ text }: { text: string }): VNode {
  const [outcome, setOutcome] = useState("");
  const share = async (): Promise<void> => {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    try {
      await (hasSheet ? navigator.share({ text }) : navigator.clipboard.writeText(text));
      setOutcome(hasSheet ? "Shared." : "Copied. It names no word.");
    } catch {
      setOutcome("Copy this to share it. It names no word.");
    }
  };
  return (
    <div class="share">
      <button type="button" onClick={share}>
        Share result
      </button>
      <p class="note" role="status">
        {outcome}
      </p>
      {outcome && <pre>{text}</pre>}
    </div>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messages } from "../../../messages/messages.ts";
import { IS_EMBED } from "../address.ts";
import { loadProgress, saveProgress } from "./progress-file.ts";

const t = messages("archive");

export function Backup(): VNode {
  const [outcome, setOutcome] = useState("");
  const take = async (field: HTMLInputElement): Promise<void> => {
    if (field.files?.[0]) setOutcome(await loadProgress(field.files[0]));
    field.value = "";
  };
  return (
    <div class="backup">
      <p>{t.keptHere()}</p>
      {IS_EMBED && <p class="note">{t.inFrame()}</p>}
      <div class="cluster">
        <button type="button" onClick={saveProgress}>
          {t.save()}
        </button>
        <label class="button">
          {t.load()}
          <input
            type="file"
            class="visually-hidden"
            accept=".json,application/json"
            onChange={({ currentTarget }) => take(currentTarget)}
          />
        </label>
      </div>
      <p role="status">{outcome}</p>
    </div>
  );
}

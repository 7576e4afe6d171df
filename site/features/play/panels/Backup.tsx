import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Daily } from "../../../pipeline/daily/daily.ts";
import { messages } from "../../messages/messages.ts";
import { loadProgress, saveProgress } from "./progress-file.ts";

const t = messages("archive");

export function Backup({ daily }: { daily: Daily }): VNode {
  const [outcome, setOutcome] = useState("");
  const take = async (field: HTMLInputElement): Promise<void> => {
    if (field.files?.[0]) setOutcome(await loadProgress(field.files[0], daily));
    field.value = "";
  };
  return (
    <section class="backup">
      <h2>{t.progress()}</h2>
      <p class="note">{t.keptHere()}</p>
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
    </section>
  );
}

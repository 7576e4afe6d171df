import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messages } from "../../messages/messages.ts";
import { loadProgress, saveProgress } from "./progress-file.ts";
import type { Rounds } from "./rounds.ts";

const t = messages("archive");

export function Backup({ rounds }: { rounds: Rounds }): VNode {
  const [outcome, setOutcome] = useState("");
  const take = async (field: HTMLInputElement): Promise<void> => {
    if (field.files?.[0]) setOutcome(await loadProgress(field.files[0], rounds));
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
            class="unseen"
            accept=".json,application/json"
            onChange={({ currentTarget }) => take(currentTarget)}
          />
        </label>
      </div>
      <p role="status">{outcome}</p>
    </section>
  );
}

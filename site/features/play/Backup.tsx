// Saves all that this browser keeps to a file, and merges such a file into it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDay, localDay } from "../../../pipeline/rules/days.ts";
import { download } from "../../components/download.ts";
import { parseStored, readStorage, storedKeys, updateStorage } from "../../components/storage.ts";
import { messages } from "../../messages/messages.ts";

const t = messages("archive");

const FORMAT = 1;
const KIND = "wordpeak progress";

/** Twice what a browser will store. */
const MAX_MEGABYTES = 10;

const KEY =
  /^(site\/(last|day\/\d{4}-\d\d-\d\d)|\p{L}+\/\p{L}\/(played|played-hints|found|struck|total|page|hints))$/u;

function save(): void {
  const entries = Object.fromEntries(storedKeys().map((key) => [key, readStorage(key)]));
  const text = JSON.stringify({ format: FORMAT, kind: KIND, entries }, null, 1);
  download(
    `progress-${formatDay(localDay())}.json`,
    new Blob([text], { type: "application/json" }),
  );
}

/** Gives a sentence on what came of it. */
async function load(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) return t.tooLarge({ limit: MAX_MEGABYTES });
  const { format, kind, entries } = parseStored(await file.text(), {
    format: 0,
    kind: "",
    entries: {},
  });
  if (kind === KIND && format > FORMAT) return t.tooNew();
  const given = Object.entries<unknown>(entries ?? {}).filter(([key]) => KEY.test(key));
  if (kind !== KIND || !given.every(([key, text]) => isSound(key, text))) return t.notProgress();
  for (const [key, text] of given as [string, string][])
    updateStorage(key, (own) => merge(key, own, text));
  return t.loaded({ count: given.filter(([key]) => key.endsWith("/played")).length });
}

/** What the game reads as it opens must have its shape, or no game would open again. */
function isSound(key: string, text: unknown): boolean {
  if (typeof text !== "string") return false;
  const { letters, center, vetted, day, steps } = parseStored(text, {
    letters: "",
    center: "",
    vetted: [],
    day: 0,
    steps: {},
  });
  const isPuzzle =
    typeof letters === "string" &&
    typeof center === "string" &&
    Array.isArray(vetted) &&
    Math.abs(day) < 1e6;
  return key.startsWith("site/") ? isPuzzle : steps instanceof Object;
}

/** Lists of words are united, and so are the hints taken. Of anything else, what is here stays. */
function merge(key: string, own: string, other: string): string {
  if (!own) return other;
  if (/\/(played|found|struck)$/.test(key)) {
    const known = own.split(/\s+/);
    return [own, ...other.split(/\s+/).filter((word) => word && !known.includes(word))].join(" ");
  }
  if (!key.endsWith("hints")) return own;
  const [here, there] = [own, other].map((text) => parseStored(text, { steps: {} }));
  return JSON.stringify({ ...here, steps: { ...there.steps, ...here.steps } });
}

export function Backup(): VNode {
  const [outcome, setOutcome] = useState("");
  const take = async (field: HTMLInputElement): Promise<void> => {
    if (field.files?.[0]) setOutcome(await load(field.files[0]));
    field.value = "";
  };
  return (
    <section class="backup">
      <h2>{t.progress()}</h2>
      <p class="note">{t.keptHere()}</p>
      <div class="cluster">
        <button type="button" onClick={save}>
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

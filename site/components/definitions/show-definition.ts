import { WORDS_LANG } from "../../setup.ts";
import { fileUrl } from "../../urls.ts";
import { fetchJson } from "../loading/fetch-data.ts";
import { loadWithRetry } from "../loading/retry.ts";
import { LICENSE_PATH, type Sense, type Shard, shardOf, shardPath } from "./shards.ts";

export async function fetchDefinition(word: string): Promise<{ senses: Sense[]; source: string }> {
  const { words, source } = await fetchJson<Shard>(fileUrl(shardPath(shardOf(word))));
  return { senses: Object.hasOwn(words, word) ? words[word] : [], source };
}

/** Fetches a word's senses and shows them in the container, in place of what it held. */
export async function showDefinition(word: string, container: HTMLElement): Promise<void> {
  container.classList.add("definition");
  container.setAttribute("role", "status");
  const load = () => fetchDefinition(word);
  const { senses, source } = await loadWithRetry(container, "the definition", load);
  if (senses.length === 0) {
    container.textContent = "Our dictionary has no definition of this word.";
    return;
  }
  const credit = Object.assign(document.createElement("a"), {
    href: fileUrl(LICENSE_PATH),
    textContent: "WordNet, © Princeton University",
  });
  container.replaceChildren(...senses.map(senseElement), ...(source ? [credit] : []));
}

function senseElement({ partOfSpeech, base, text }: Sense): HTMLElement {
  const [line, label] = [document.createElement("p"), document.createElement("i")];
  if (partOfSpeech) {
    label.textContent = base ? `${partOfSpeech}, from “${base}”: ` : `${partOfSpeech}: `;
    line.append(label);
  } else if (WORDS_LANG) line.lang = WORDS_LANG;
  line.append(text);
  return line;
}

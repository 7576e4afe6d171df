import { fetchJson } from "../../browser/fetch-data.ts";
import { loadWithRetry } from "../../browser/retry.ts";
import { fileUrl } from "../../urls.ts";
import { LICENSE_PATH, type Sense, type Shard, shardOf } from "./shards.ts";

/** Fetches a word's senses and shows them in the container, in place of what it held. */
export async function showDefinition(word: string, container: HTMLElement): Promise<void> {
  container.classList.add("definition");
  container.setAttribute("role", "status");
  const { words } = await loadWithRetry(container, "the definition", () =>
    fetchJson<Shard>(fileUrl(`definitions/${shardOf(word)}.json`)),
  );
  if (!Object.hasOwn(words, word)) {
    container.textContent = "WordNet, our dictionary, has no definition of this word.";
    return;
  }
  const credit = Object.assign(document.createElement("a"), {
    href: fileUrl(LICENSE_PATH),
    textContent: "WordNet, © Princeton University",
  });
  container.replaceChildren(...words[word].map(senseElement), credit);
}

function senseElement({ partOfSpeech, base, text }: Sense): HTMLElement {
  const [line, label] = [document.createElement("p"), document.createElement("i")];
  label.textContent = base ? `${partOfSpeech}, from “${base}”:` : `${partOfSpeech}:`;
  line.append(label, ` ${text}`);
  return line;
}

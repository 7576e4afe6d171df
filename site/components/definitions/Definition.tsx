import type { VNode } from "preact";
import { WORDS_LANG } from "../../setup.ts";
import { fileUrl } from "../../urls.ts";
import { fetchJson } from "../loading/fetch-data.ts";
import { Loading, useLoaded } from "../loading/Loading.tsx";
import { LICENSE_PATH, type Sense, type Shard, shardOf, shardPath } from "./shards.ts";

/** Call it only on a site that has definitions. */
export async function fetchDefinition(word: string): Promise<{ senses: Sense[]; source: string }> {
  const { words, source } = await fetchJson<Shard>(fileUrl(shardPath(shardOf(word))));
  return { senses: Object.hasOwn(words, word) ? words[word] : [], source };
}

export function Definition({ word }: { word: string }): VNode {
  const loaded = useLoaded(() => fetchDefinition(word));
  const { senses, source } = loaded.value ?? {};
  return (
    <div class="definition" role="status">
      {!senses && <Loading of={loaded} what="the definition" />}
      {senses?.length === 0 && "Our dictionary has no definition of this word."}
      {senses?.map(({ partOfSpeech, base, text }) => (
        <p lang={partOfSpeech ? undefined : WORDS_LANG}>
          {partOfSpeech && (
            <i>{base ? `${partOfSpeech}, from “${base}”: ` : `${partOfSpeech}: `}</i>
          )}
          {text}
        </p>
      ))}
      {source && senses?.[0] && <a href={fileUrl(LICENSE_PATH)}>WordNet, © Princeton University</a>}
    </div>
  );
}

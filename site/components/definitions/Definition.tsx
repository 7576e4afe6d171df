import type { VNode } from "preact";
import {
  LICENSE_PATH,
  type Sense,
  type Shard,
  shardOf,
  shardPath,
} from "../../../pipeline/artifacts/definition-shards.ts";
import { messages } from "../../messages/messages.ts";
import { WORDS_LANG } from "../../setup.ts";
import { fileUrl } from "../../urls.ts";
import { fetchJson } from "../loading/fetch-data.ts";
import { Loading, useLoaded } from "../loading/Loading.tsx";

const t = messages("puzzle");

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
      {!senses && <Loading of={loaded} what="definition" />}
      {senses?.length === 0 && t.noDefinition()}
      {senses?.map(({ partOfSpeech, base, text }) => (
        <p lang={partOfSpeech ? "en" : WORDS_LANG}>
          {partOfSpeech && (
            <i>{base ? t.senseOfBase({ partOfSpeech, base }) : t.sense({ partOfSpeech })} </i>
          )}
          {text}
        </p>
      ))}
      {source && senses?.[0] && <a href={fileUrl(LICENSE_PATH)}>{t.wordNet()}</a>}
    </div>
  );
}

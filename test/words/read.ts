import { type ReadOptions, readList } from "../../pipeline/words/read-list.ts";
import { splitWords } from "../../pipeline/words/word-list.ts";

/** Reads a file's content as a list, and gives its words as an array too. */
export async function read(content: string | Uint8Array, options?: ReadOptions) {
  const list = await readList(Buffer.from(content), options);
  return { ...list, words: splitWords(list.text) };
}

export async function wordsOf(content: string | Uint8Array, options?: ReadOptions) {
  return (await read(content, options)).words;
}

import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { SCRABBLE_BAG } from "../../rules/bag.ts";
import { InputError } from "../../rules/input-error.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { decode } from "../../words/decode.ts";
import type { WordList } from "../../words/word-list.ts";
import { splitWords } from "../../words/word-list.ts";
import type { Settings } from "../settings.ts";
import { parseBag } from "./bag-file.ts";

/** The bag is that of `bagFile`, or else that of the settings, or else Scrabble's. */
export async function loadGame(
  { text, options: { alphabet, foldAccents } }: WordList,
  settings: Settings,
  bagFile?: string,
): Promise<TileGame> {
  const list = { words: splitWords(text), alphabet, foldAccents };
  const name = bagFile ?? settings.bag;
  if (name === undefined) return { ...list, bag: SCRABBLE_BAG };
  const path = bagFile === undefined ? resolve(settings.folder, name) : name;
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    const cause = { ENOENT: "does not exist", EISDIR: "is a folder" }[code ?? ""];
    throw new InputError(`The bag ${name} ${cause ?? `cannot be read (${code})`}. Check its path.`);
  });
  return { ...list, bag: parseBag(decode(bytes, name).text, name, alphabet) };
}

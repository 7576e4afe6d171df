import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { type Decoding, readTextFile } from "../files/text-file.ts";
import type { Reporter } from "../reporter.ts";
import { BAG_NAMES, type Bag, namedBag, SCRABBLE_BAG } from "../rules/bag.ts";
import { InputError } from "../rules/input-error.ts";
import { capitals } from "../rules/letters.ts";
import type { TileGame } from "../rules/tile-game.ts";
import type { Settings } from "../settings/settings.ts";
import { splitWords, type WordList } from "../words/word-list.ts";
import { parseBag } from "./bag-file.ts";

/** The bag is `chosen`, or else that of the settings, or else English Scrabble's. */
export async function loadGame(
  list: WordList,
  settings: Settings,
  chosen?: string,
): Promise<TileGame> {
  const { alphabet, foldAccents } = list.options;
  const folder = chosen === undefined ? settings.folder : undefined;
  const bag = await loadBag(chosen ?? settings.bag, { ...list.decoding, folder });
  return { words: splitWords(list.text), alphabet, foldAccents, bag };
}

/** Loads a bag by path or name. A file wins, so a new built-in bag cannot hide a user's file. */
async function loadBag(
  name: string | undefined,
  { folder = ".", ...decoding }: Decoding & { folder?: string },
): Promise<Bag> {
  if (name === undefined) return SCRABBLE_BAG;
  const path = resolve(folder, name);
  const found = await stat(path).catch(() => null);
  const named = namedBag(name);
  if (named && !found?.isFile()) return named;
  const parse = (text: string): Bag => parseBag(text, name, decoding.alphabet);
  if (found) return readTextFile(path, `The bag ${name}`, decoding, parse);
  throw new InputError(
    `The bag ${name} does not exist. Check its path, or choose one of ${BAG_NAMES.join(", ")}.`,
  );
}

/** Tiles that no word can use are most likely a mistake in the alphabet or the bag. */
export function warnOfUnusableTiles({ bag, alphabet }: TileGame, reporter: Reporter): void {
  const unusable = Object.keys(bag.tiles).filter((letter) => !alphabet.includes(letter));
  if (unusable.length === 0) return;
  reporter.warn(
    `The bag has tiles for ${unusable.map((letter) => capitals(letter, alphabet)).join(", ")}, which ` +
      "the list's alphabet lacks, so no word uses them. Check the alphabet and the bag.",
  );
}

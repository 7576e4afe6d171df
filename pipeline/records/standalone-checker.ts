// The script that a site serves as /data/check.mjs, for anyone to check its tile row and bound. It
// is bundled into one file, and so imports no package.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Artifact, Manifest } from "../artifacts/schemas.ts";
import { bagKey } from "../rules/bag.ts";
import { isLegalRow, scoreIn, type TileGame } from "../rules/tile-game.ts";
import { counted } from "../rules/wording.ts";
import { Checker } from "../tiles/check/check.ts";
import { longCases } from "./short-cases.ts";

/** Each file gets this long, and a second more for each `bytesPerSecond` of its size. */
const DEADLINE = { seconds: 30, bytesPerSecond: 50_000 };
const CASES_PER_DOT = 100;

/** The check could not be made. This does not mean that anything is false. */
class Unavailable extends Error {}

const sha256 = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("hex");

async function download(source: string, name: string, bytes = 0): Promise<Buffer> {
  const signal = AbortSignal.timeout(
    1000 * Math.ceil(DEADLINE.seconds + bytes / DEADLINE.bytesPerSecond),
  );
  try {
    if (!/^https?:\/\//i.test(source)) return await readFile(join(source, name), { signal });
    const response = await fetch(new URL(`./${name}`, source.replace(/\/*$/, "/")), { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Unavailable(`${name} cannot be had from ${source} (${message}).`);
  }
}

async function readManifest(source: string): Promise<Manifest> {
  const text = String(await download(source, "manifest.json"));
  if (/^\s*\{\s*"format":\s*1\b/.test(text)) return JSON.parse(text);
  throw new Unavailable(`The manifest.json in ${source} is not one that this script can read.`);
}

async function check(source: string): Promise<void> {
  const { list, options, files, downloads } = await readManifest(source);
  const read = async (name: string, file?: Manifest["files"]["words"]) => {
    if (!file) throw new Error(`the site serves no ${name}`);
    const content = await download(source, basename(file.path), file.bytes);
    ensure(sha256(content) === file.hash, `${file.path} lacks the hash that the manifest gives`);
    return JSON.parse(String(content));
  };
  const { words }: Artifact<"words"> = await read("word list", files.words);
  const tiles: Artifact<"tiles"> = await read("tiles", files.tiles);
  const game: TileGame = { words, alphabet: options.alphabet, bag: tiles.bag };
  const isInOrder = (word: string, at: number): boolean =>
    (at === 0 || words[at - 1] < word) &&
    [...word].every((letter) => game.alphabet.includes(letter));
  ensure(sha256(words.join("\n")) === list.hash, "the words lack the list's hash");
  ensure(words.every(isInOrder), "the words are not sorted, or not of the alphabet");
  const readOwn = async (name: string) => {
    const file = await read(name, downloads?.[name]);
    ensure(
      file.list.hash === list.hash && file.bag === bagKey(game.bag),
      `${name} names another list or bag`,
    );
    if (file.format === 2) return file;
    throw new Unavailable(`${name} has format ${file.format}, which this script cannot read.`);
  };
  console.log(
    `The list is ${list.name}, of ${counted(words.length, "word")}. The bag is ${bagKey(game.bag)}.`,
  );

  const { row, score } = await readOwn("record.json");
  ensure(
    row === tiles.record.row && score === tiles.record.score,
    "record.json is not the record that the site shows",
  );
  ensure(isLegalRow(game, row), "the bag cannot supply the row");
  const scored = scoreIn(game, row).score;
  ensure(scored === score, `the row scores ${scored}, not ${score}`);
  console.log(`The record holds: ${row} scores ${counted(score, "point")}.`);

  const { bound } = tiles;
  if (bound === null)
    return console.log("The site shows no bound, so there is no certificate to check.");
  const certificate = await readOwn("certificate.json");
  ensure(
    Number.isSafeInteger(bound) && certificate.bound === bound,
    "certificate.json is not for the bound that the site shows",
  );
  ensure(score <= bound, "the row beats the bound");
  const cases = longCases(certificate.tileOrder, certificate.cases);
  process.stderr.write(`Checking ${counted(cases.length, "case")}, which can take minutes`);
  try {
    const checker = new Checker(game, { ...certificate, cases });
    const stack = checker.start();
    while (stack.length > 0) {
      process.stderr.write(".");
      checker.checkSome(stack, CASES_PER_DOT);
    }
  } finally {
    process.stderr.write("\n");
  }
  console.log(`The certificate holds: no row scores more than ${counted(bound, "point")}.`);
  if (score === bound) console.log("So the record is optimal.");
}

function ensure(condition: boolean, flaw: string): void {
  if (!condition) throw new Error(flaw);
}

try {
  if (process.argv.length !== 3 || process.argv[2].startsWith("-"))
    throw new Unavailable(
      "Give a site's data address or folder: node check.mjs https://example.org/data/",
    );
  await check(process.argv[2]);
} catch (error) {
  const { message } = error as Error;
  console.error(error instanceof Unavailable ? message : `The check FAILED: ${message}.`);
  process.exitCode = error instanceof Unavailable ? 2 : 1;
}

// The built-in offensive words of a language: the list of the package naughty-words, sorted and
// extended by our own file in labels/. See docs/reference/masking.md.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { cuss } from "cuss";
import { packagePath } from "../paths.ts";
import { formsOf } from "./forms.ts";

/** In lower case and with their accents, whatever a list's alphabet is. */
export type Labels = Record<"slurs" | "rude" | "harmless", string[]>;

const LABELS_FOLDER = packagePath("pipeline", "masking", "labels");

/** The languages whose slurs we can tell from their rude words. */
export function labelledLanguages(): string[] {
  return readdirSync(LABELS_FOLDER).map((file) => basename(file, ".txt"));
}

export function builtInLanguages(): string[] {
  return [...new Set(Object.keys(packageLists()).map(codeOf))];
}

/** `pt-BR` is `pt`. Both written standards of Norwegian share one list. */
export function codeOf(language: string): string {
  const [code] = language.toLowerCase().split("-");
  return code === "nb" || code === "nn" ? "no" : code;
}

/** Slurs and rude words come with their forms. With no labels, any entry may be a slur. */
export function builtInWords(code: string): Labels {
  const entries = Object.entries(packageLists())
    .flatMap(([language, list]) => (codeOf(language) === code ? list : []))
    .map((entry) => entry.toLowerCase())
    .filter((entry) => code !== "en" || cuss[entry] !== 0)
    .map((entry) => entry.replace(/[ -]/g, ""));
  const { slurs, rude, harmless } = labelledLanguages().includes(code)
    ? readLabels(code)
    : { slurs: entries, rude: [], harmless: [] };
  const spared = new Set(harmless);
  const isKept = (word: string): boolean => !spared.has(word);
  const withForms = (words: string[]): string[] =>
    words
      .filter(isKept)
      .flatMap((word) => formsOf(word, code))
      .filter(isKept);
  return { slurs: withForms(slurs), rude: withForms([...entries, ...rude]), harmless };
}

/** A file has the headings [slurs], [rude] and [harmless], each followed by its words. */
export function readLabels(code: string): Labels {
  const text = readFileSync(join(LABELS_FOLDER, `${code}.txt`), "utf8").replace(/#.*/g, "");
  const under = (heading: string): string[] =>
    text.split(`[${heading}]`)[1].split("[")[0].match(/\S+/g) ?? [];
  return { slurs: under("slurs"), rude: under("rude"), harmless: under("harmless") };
}

function packageLists(): Record<string, string[]> {
  return createRequire(import.meta.url)("naughty-words");
}

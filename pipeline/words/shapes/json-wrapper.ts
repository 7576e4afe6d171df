// Tells a wrapper, such as {"title": "Ours", "words": [...]}, from an object whose keys are the
// words. In the latter every value is of one kind, and says something about its key.
import { InputError } from "../../rules/input-error.ts";
import { isHeading, isNumber, isTag, isWordHeading, isWordLike, mostly } from "../clues.ts";
import { quoted, type Source } from "../entries.ts";
import { isNamed } from "./word-column.ts";

export type JsonObject = Record<string, unknown>;

/** An object with more keys than this is no wrapper, whatever they are. */
const MAX_WRAPPER_KEYS = 12;
const ITEMS_JUDGED = 200;

const LIST_KEY = /^(data|items|entries|results|rows|records|list|dictionary|terms|answers)$/i;
const ABOUT_KEY = /^[_$]|^(meta|metadata|info)$/i;

export function isCollection(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isObject(value: unknown): value is JsonObject {
  return isCollection(value) && !Array.isArray(value);
}

/** The key under which an object keeps its list, or undefined if its keys are the words. */
export function wrappedKey(object: JsonObject, source: Source): string | undefined {
  const keys = Object.keys(object).filter((key) => object[key] !== null);
  const holders = keys.filter((key) => isCollection(object[key]));
  const requested = holders.find((key) => isNamed(key, source.column));
  if (requested !== undefined || isNamed("1", source.column)) return requested;
  if (holders.length === 0 || keys.length > MAX_WRAPPER_KEYS) return undefined;

  const isLike = (key: string): boolean =>
    isCollection(object[key]) && Array.isArray(object[key]) === Array.isArray(object[holders[0]]);
  const choices = holders.filter((key) => !ABOUT_KEY.test(key));
  const labeled = choices.find(isWordHeading) ?? choices.find((key) => LIST_KEY.test(key));
  const isDictionary = keys.every((key) => isLike(key) && describesWord(object[key]));
  if (isDictionary && (labeled === undefined || choices.length > 1)) return undefined;
  if (labeled !== undefined || choices.length <= 1) return labeled ?? choices[0];
  throw new InputError(
    `${source.name} has a list under each of ${choices.map(quoted).join(", ")}. Name one with ` +
      "--column, or pass --column all for all of them, or --column 1 if the keys are the words.",
  );
}

/** Whether the object is one row of a table, as in {"word": "game", "count": 3}. */
export function isRecord(object: JsonObject, keys: string[]): boolean {
  const key = keys.length <= MAX_WRAPPER_KEYS ? keys.find(isWordHeading) : undefined;
  // In {"word": "term", "game": "sport"}, the keys are the words.
  const isField = (other: string): boolean => isHeading(other) || typeof object[other] !== "string";
  return key !== undefined && isWord(object[key]) && keys.every(isField);
}

function isWord(value: unknown): boolean {
  return typeof value === "string" && isWordLike(value);
}

/** Whether a value reads as the definitions or details of its key, and not as a list of words. */
function describesWord(value: unknown): boolean {
  if (isObject(value)) {
    const keys = Object.keys(value);
    return keys.length <= MAX_WRAPPER_KEYS && !mostly(keys, isNumber);
  }
  const holdsWord = (item: unknown): boolean =>
    isCollection(item)
      ? Object.values(item).some((cell) => isWord(cell) && !isTag(cell))
      : isWord(item);
  return !mostly((value as unknown[]).slice(0, ITEMS_JUDGED), holdsWord);
}

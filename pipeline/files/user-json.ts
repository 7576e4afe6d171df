// Checks a JSON file that a user wrote. An error gives the line, the cause and what to write.
import type { z } from "zod";
import { InputError } from "../rules/input-error.ts";
import { excerpt, quoted } from "../rules/wording.ts";
import { lineOfKey, parseJson } from "./json-syntax.ts";
import { refuseNewerFormat } from "./stored-json.ts";

interface UserFile {
  /** What errors call the file. */
  name: string;
  /** What errors call one of its keys, such as "setting". */
  noun: string;
  /** The page of the manual that describes it. */
  page: string;
}

const TYPES: Record<string, string> = {
  string: "text in double quotes",
  number: "a number, without quotes",
  int: "a whole number",
  boolean: "true or false, without quotes",
  array: "a list in [ ]",
  object: "keys and values in { }",
  record: "keys and values in { }",
};

export function parseUserJson<T>(text: string, schema: z.ZodType<T>, file: UserFile): T {
  const json = parseJson(text, file.name);
  const { data, error } = schema.safeParse(json, { error: findRemedy, reportInput: true });
  if (!error) return data;
  refuseNewerFormat(json, error, file.name);

  // A misspelled key also leaves the right one missing, and is the better thing to report.
  const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
  const refuse = (key: PropertyKey[], cause: string): never => {
    const line = lineOfKey(text, key.join("."));
    throw new InputError(
      `${file.name}, line ${line}: ${`${cause} ${issue.message}`.trim()} See ${file.page}.`,
    );
  };
  const { path, input } = issue;
  if (issue.code === "unrecognized_keys") {
    const key = [...path, issue.keys[0]];
    return refuse(key, `there is no ${file.noun} ${quoted(key.join("."))}.`);
  }
  const subject = path.length > 0 ? quoted(path.join(".")) : "the file";
  if (input === undefined) return refuse(path.slice(0, -1), `${subject} is missing.`);
  return refuse(path, `${subject} cannot be ${excerpt(JSON.stringify(input))}.`);
}

/** A question about the known key that is most like the given one, or "" if none is close. */
export function suggestKey(given: string, known: string[]): string {
  const [nearest] = known
    .map((key) => ({ key, edits: editDistance(given.toLowerCase(), key.toLowerCase()) }))
    .filter(({ key, edits }) => edits <= Math.min(3, key.length * 0.4))
    .sort((a, b) => a.edits - b.edits);
  return nearest ? `Did you mean "${nearest.key}"?` : "";
}

/** What to write instead. A message in the schema itself comes first. */
function findRemedy(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") return `Give ${TYPES[issue.expected]}.`;
  if (issue.code === "invalid_value") {
    return `Give ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}.`;
  }
  if (issue.code === "too_small") {
    if (issue.origin === "string") return "Give some text, or leave it out.";
    return `Give ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
  }
  if (issue.code !== "unrecognized_keys") return undefined;
  const [key] = issue.keys;
  const { shape } = issue.inst as z.ZodObject;
  const parent = Object.keys(shape).find((name) => shape[name].def.innerType?.shape?.[key]?.def);
  return parent ? `It belongs inside "${parent}".` : suggestKey(key, Object.keys(shape));
}

/** The Levenshtein distance: how many letters must be added, removed or replaced. */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (const letter of from.slice(0, 100)) {
    const row = [above[0] + 1];
    for (let at = 0; at < to.length; at++) {
      row.push(Math.min(row[at] + 1, above[at + 1] + 1, above[at] + (letter === to[at] ? 0 : 1)));
    }
    above = row;
  }
  return above[to.length];
}

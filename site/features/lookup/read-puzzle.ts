// Reads a typed puzzle, which may be written as this site's catalog names puzzles.
import {
  parsePuzzle,
  type TypedPuzzle,
  withCenterMarked,
} from "../../../pipeline/rules/typed-letters.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";

const NAME = messages("shared").puzzleName({ letters: "{letters}", center: "{center}" });

export const markCenter = (text: string): string => withCenterMarked(text, NAME);

export function readPuzzle(text: string, center?: string | null): TypedPuzzle {
  return parsePuzzle(markCenter(text), SITE, center);
}

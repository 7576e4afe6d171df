// What a player types on a puzzle's page: the words found so far, and their game's total.
import type { VNode } from "preact";
import { ranksFor } from "../../../pipeline/rules/ranks.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { AnswerList } from "./AnswerList.tsx";
import { tally } from "./answers.ts";
import type { FoundWords } from "./found-words.ts";
import { rankReached, type Scale } from "./RanksTable.tsx";

interface FieldProps {
  text: string;
  onText(text: string): void;
}

export function FoundField(props: FieldProps & { found: FoundWords; scales: Scale[] }): VNode {
  const { listed, unlisted, refused } = props.found;
  const ranks = props.scales
    .filter(({ earned }) => earned > 0)
    .map((scale) => `${scale.name}: ${ranksFor(scale.total)[rankReached(scale)].name}.`);
  const points = (answers: FoundWords["listed"]): string => counted(tally(answers).score, "point");
  return (
    <div class="found">
      <label class="field">
        Paste the words you have found, to see what is left
        <textarea
          rows={2}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          value={props.text}
          onInput={({ currentTarget }) => props.onText(currentTarget.value)}
        />
      </label>
      <div role="status">
        {listed.length > 0 && (
          <p>
            <b>{`Found ${counted(listed.length, "word")} for ${points(listed)}.`}</b>{" "}
            {ranks.join(" ")}
          </p>
        )}
        {unlisted.length > 0 && (
          <p class="note">
            Not in our list: {unlisted.map(({ word }) => word).join(", ")} ({points(unlisted)},
            counted only toward a total that you type under Ranks).
          </p>
        )}
        {refused.length > 0 && (
          <p class="note">
            Not counted: {refused.map(({ word, reason }) => `${word} (${reason})`).join(", ")}.
          </p>
        )}
      </div>
      {listed.length > 0 && <AnswerList answers={listed} live />}
    </div>
  );
}

/** A puzzle's total as typed, or null if the text is not one. */
export function readTotal(text: string): number | null {
  const digits = text.trim().replace(/[, ](?=\d{3}\b)/g, "");
  return /^\d{1,6}$/.test(digits) && Number(digits) > 0 ? Number(digits) : null;
}

export function TotalField({ text, onText }: FieldProps): VNode {
  const isWrong = text.trim() !== "" && readTotal(text) === null;
  return (
    <div class="total">
      <label class="field">
        Know the Times’s total points? Type it for exact ranks
        <input
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={isWrong}
          value={text}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
        />
      </label>
      <p class="note error" role="status">
        {isWrong && "A total is a whole number of points, such as 165."}
      </p>
    </div>
  );
}

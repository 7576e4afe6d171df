// Judges a word, and tells the player what came of it.
import type { VNode } from "preact";
import { spelled } from "../../../pipeline/bee/answers.ts";
import { firstOutside } from "../../../pipeline/rules/alphabet.ts";
import { firstLacking, keyOf, whyRefused } from "../../../pipeline/rules/bee.ts";
import { Word } from "../../components/masking/Word.tsx";
import { Rich } from "../../components/Rich.tsx";
import { messages } from "../../messages/messages.ts";
import { capitals, SITE } from "../../setup.ts";
import type { PlayableGame } from "./games.ts";
import type { GameProgress } from "./progress.ts";

const t = messages("play");

const PAST_30_LETTERS = /(?<=^.{30}).+/u;

export interface Verdict {
  /** A message whose tag stands for the word. */
  text: string;
  word: string;
  isAccepted?: boolean;
  isPangram?: boolean;
  /** A sentence on the rank that the word has earned. */
  cheer?: string;
  /** Whether the word follows the rules, but is not in the list. */
  isUnlisted?: boolean;
}

export function judgeWord(word: string, game: PlayableGame, progress: GameProgress): Verdict {
  const { found, needed } = progress;
  const answer = [...found, ...needed, ...game.answers].find((one) => one.word === word);
  if (!answer) return { word, ...refuse(word, game) };
  if (found.includes(answer)) return { word: spelled(answer), text: t.alreadyFound() };
  const isBonus = !needed.includes(answer);
  const values = { points: isBonus ? 0 : answer.points, bonus: String(isBonus) };
  return {
    word: spelled(answer),
    text: answer.pangram ? t.pangram(values) : t.earns(values),
    isAccepted: true,
    isPangram: answer.pangram,
  };
}

function refuse(word: string, game: PlayableGame): Omit<Verdict, "word"> {
  const letter = (one = ""): { letter: string } => ({ letter: capitals(one) });
  switch (whyRefused(word, game, SITE.rules)) {
    case "not only letters":
      return { text: t.notLetters() };
    case "other letters":
      return {
        text: [...word].some((one) => SITE.alphabet.includes(one))
          ? t.otherLetter(letter(firstOutside(word, game.letters)))
          : t.otherAlphabet(),
      };
    case "used up":
      return { text: t.usedUp(letter(firstLacking(keyOf(word, SITE.rules), game.letters))) };
    case "too short":
      return { text: t.tooShort() };
    case "no center letter":
      return { text: t.noCenter(letter(game.center)) };
    case null:
      return { text: t.unlisted(), isUnlisted: true };
  }
}

/** Each turn gets new elements, so that a screen reader announces a repeated refusal too. */
export function Verdicts({ turn, verdicts }: { turn: number; verdicts: Verdict[] }): VNode {
  return (
    <div class="verdict" role="status">
      {verdicts.map(({ text, word, isAccepted, isPangram, isUnlisted, cheer }, at) => {
        const shown = (
          <b class={isAccepted ? "accepted" : undefined}>
            <Word word={word.replace(PAST_30_LETTERS, "…")} />
          </b>
        );
        const suggest = isUnlisted && SITE.suggest?.replaceAll("{word}", encodeURIComponent(word));
        return (
          <p key={`${turn} ${at}`} class={isPangram ? "pangram" : undefined}>
            <Rich text={text} tags={{ word: () => shown }} />
            {cheer && <strong class="cheer"> {cheer}</strong>}
            {suggest && (
              <>
                {" "}
                <a href={suggest} target="_blank" rel="noopener">
                  {t.suggest()}
                </a>
              </>
            )}
          </p>
        );
      })}
    </div>
  );
}

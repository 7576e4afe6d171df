// Plays a word, and tells the player what came of it.
import type { VNode } from "preact";
import { spelled } from "../../../pipeline/bee/answers.ts";
import { firstOutside } from "../../../pipeline/rules/alphabet.ts";
import { firstLacking, keyOf, whyRefused } from "../../../pipeline/rules/bee.ts";
import { Word } from "../../components/masking/Word.tsx";
import { Rich } from "../../components/Rich.tsx";
import { updateStorage } from "../../components/storage.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, SITE } from "../../setup.ts";
import type { PlayableGame } from "./games.ts";
import { playedKey, progressIn } from "./progress.ts";

const t = messages("play");

const PAST_30_LETTERS = /(?<=^.{30}).+/u;

export interface Verdict {
  /** A message whose tag stands for the word. */
  text: string;
  word: string;
  isAccepted?: boolean;
  /** Whether the word follows the rules, but is not in the list. */
  isUnlisted?: boolean;
}

export function playWord(word: string, game: PlayableGame): Verdict {
  const { found, needed } = progressIn(game);
  const answer = [...found, ...needed, ...game.answers].find((one) => one.word === word);
  if (!answer) return { word, ...refuse(word, game) };
  if (found.includes(answer)) return { word: spelled(answer), text: t.alreadyFound() };
  updateStorage(playedKey(game), (before) => `${before} ${word}`.trim());
  const values = { points: answer.points, bonus: String(!needed.includes(answer)) };
  return {
    word: spelled(answer),
    text: answer.pangram ? t.pangram(values) : t.earns(values),
    isAccepted: true,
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

export function Verdicts({ verdicts }: { verdicts: Verdict[] }): VNode {
  return (
    <div class="verdict" role="status">
      {verdicts.length === 0 && messages("shared").makeWords()}
      {verdicts.map(({ text, word, isAccepted, isUnlisted }) => {
        const shown = (
          <b class={isAccepted ? "accepted" : undefined}>
            <Word word={word.replace(PAST_30_LETTERS, "…")} />
          </b>
        );
        const suggest = isUnlisted && SITE.suggest?.replaceAll("{word}", encodeURIComponent(word));
        return (
          <p>
            <Rich text={text} tags={{ word: () => shown }} />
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

// Puzzles on paper: a sheet for each puzzle of some days, or for the letters in the address.
import type { VNode } from "preact";
import { spelled } from "../../../pipeline/bee/answers.ts";
import { tally } from "../../../pipeline/rules/bee.ts";
import { Mistake } from "../../../pipeline/rules/input-error.ts";
import { ranksFor } from "../../../pipeline/rules/ranks.ts";
import { Picture } from "../../components/honeycomb/picture.tsx";
import { useLive } from "../../components/Island.tsx";
import { Loading, orMistake, useLoaded } from "../../components/loading/Loading.tsx";
import { describeRules, explain, rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, formatNumber, SITE, WORDS_LANG } from "../../setup.ts";
import { formatDate, nameOf } from "../play/games.ts";
import { inOrder } from "../puzzle/answers.ts";
import { chooseSheets, type SheetGames } from "./choose-sheets.ts";

const t = messages("print");
const shared = messages("shared");

export function Sheets({ logo }: { logo?: string }): VNode {
  const loaded = useLoaded(() => orMistake(chooseSheets()), useLive());
  const mistake = loaded.value instanceof Mistake && explain(loaded.value);
  const chosen = loaded.value instanceof Mistake ? undefined : loaded.value;
  return (
    <>
      <div class="print-top">
        <h1>{t.title()}</h1>
        <Loading of={loaded} />
        <p class="error" role="alert">
          {mistake}
        </p>
        {chosen?.firstToCome && <p>{t.toCome({ date: formatDate(chosen.firstToCome) })}</p>}
        {chosen && (
          <button type="button" class="primary" onClick={() => print()}>
            {t.printSheets({ count: chosen.sheets.length })}
          </button>
        )}
      </div>
      {chosen?.sheets.map((games) => (
        <Sheet {...games} logo={logo} />
      ))}
    </>
  );
}

function Sheet({ game, previous, logo }: SheetGames & { logo?: string }): VNode {
  const { score, wordCount } = tally(game.ranked);
  const targets = ranksFor(score, SITE.rules).filter(({ points }) => points > 0);
  return (
    <article class="sheet">
      <div class="sheet-top">
        {logo && <img src={logo} alt="" />}
        <b>{SITE.title}</b>
        <h2>
          {game.day === undefined ? nameOf(game) : formatDate(game.day, { dateStyle: "full" })}
        </h2>
      </div>
      <Picture {...game} />
      <div>
        <p>{describeRules()}</p>
        <h3>{t.targets()}</h3>
        <p class="note">
          {shared.words({ count: wordCount })}, {shared.points({ count: score })}
        </p>
        <dl class="rank-list">
          {targets.map(({ name, points }) => (
            <div>
              <dt>{rankName(name)}</dt>
              <dd>{formatNumber(points)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p class="sheet-space">{messages("puzzle").yourWords()}</p>
      {previous && (
        <div class="sheet-solution">
          <h3>{messages("play").answersOf({ date: nameOf(previous) })}</h3>
          <p lang={WORDS_LANG}>
            {inOrder(previous.ranked).map((answer, at) => {
              const word = capitals(spelled(answer));
              return [at > 0 && ", ", answer.pangram ? <b>{word}</b> : word];
            })}
          </p>
        </div>
      )}
    </article>
  );
}

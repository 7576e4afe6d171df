import type { VNode } from "preact";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { spell } from "../../setup.ts";
import { commonOnly, type MarkedAnswer, tally } from "./answers.ts";
import { useStored } from "./coach/use-stored.ts";
import { FoldedAnswers } from "./FoldedAnswers.tsx";
import { type FoundWords, readFoundWords } from "./found-words.ts";
import { HintsPanel } from "./HintsPanel.tsx";
import { FoundField, readTotal, TotalField } from "./PlayerFields.tsx";
import { RanksTable, type Scale } from "./RanksTable.tsx";

interface Props {
  puzzle: Puzzle;
  answers: MarkedAnswer[];
  hasCommon: boolean;
  /** In a browser. A build leaves out the controls, which could do nothing without a script. */
  live: boolean;
}

const NOTHING_FOUND: FoundWords = { listed: [], unlisted: [], refused: [] };

/** The part of a puzzle's page that answers to the player: hints, ranks and answers. */
export function Play({ puzzle, answers, hasCommon, live }: Props): VNode {
  const key = `${puzzle.letters}/${puzzle.center}`;
  const [foundText, updateFound] = useStored(`${key}/found`);
  const setFoundText = (text: string): void => updateFound(() => text);
  const [totalText, updateTotal] = useStored(`${key}/total`);
  const setTotalText = (text: string): void => updateTotal(() => text);
  const found = foundText ? readFoundWords(spell(foundText), puzzle, answers) : NOTHING_FOUND;
  const { listed, unlisted } = found;
  const common = commonOnly(answers);

  const scales = [scaleOf("All words", answers, listed)];
  if (hasCommon) scales.push(scaleOf("Common words", common, commonOnly(listed)));
  const total = readTotal(totalText);
  if (total !== null) {
    scales.push({ name: "Your total", total, earned: tally([...listed, ...unlisted]).score });
  }
  const leadsWithCommon = hasCommon && common.length > 0;

  return (
    <>
      <div>
        <h2>Hints</h2>
        <p class="note">Words by first letter and length, and by their first two letters.</p>
        {live && (
          <FoundField text={foundText} onText={setFoundText} found={found} scales={scales} />
        )}
        {leadsWithCommon && <HintsPanel name="Common words" answers={common} found={listed} open />}
        <HintsPanel name="All words" answers={answers} found={listed} open={!leadsWithCommon} />
      </div>
      <div>
        <h2>Ranks</h2>
        <RanksTable scales={scales} />
        {live && <TotalField text={totalText} onText={setTotalText} />}
      </div>
      <div>
        <h2>Answers</h2>
        <FoldedAnswers answers={answers} noun="answer" found={listed} live={live} />
      </div>
    </>
  );
}

function scaleOf(name: string, answers: MarkedAnswer[], found: MarkedAnswer[]): Scale {
  return { name, total: tally(answers).score, earned: tally(found).score };
}

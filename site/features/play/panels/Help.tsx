// The two kinds of help: the rules with this game's ranks, and hints.
import type { VNode } from "preact";
import { spelled } from "../../../../pipeline/bee/answers.ts";
import { ranksFor } from "../../../../pipeline/rules/ranks.ts";
import { puzzleKey } from "../../../components/storage.ts";
import { describeRules, rankName } from "../../../components/wording.ts";
import { messages } from "../../../messages/messages.ts";
import { formatNumber } from "../../../setup.ts";
import { Hints } from "../../puzzle/Hints.tsx";
import type { GameProps } from "../GameScreen.tsx";
import { progressIn } from "../progress.ts";
import { GiveUp, PrintLink } from "./actions.tsx";

const t = messages("play");

export function Help(props: GameProps): VNode {
  const progress = progressIn(props.game);
  const { total, counted, needed } = progress;
  return (
    <>
      <h3>{t.howToPlay()}</h3>
      <p>{describeRules()}</p>
      <p>{t.bonusRule()}</p>
      <h3>{messages("puzzle").ranks()}</h3>
      <p class="note">{t.ranksGoBy({ total, count: counted.length + needed.length })}</p>
      <dl class="rank-list">
        {ranksFor(total, progress).map(({ name, points }) => (
          <div aria-current={name === progress.rank}>
            <dt>{rankName(name)}</dt>
            <dd>{formatNumber(points)}</dd>
          </div>
        ))}
      </dl>
      <PrintLink {...props} />
    </>
  );
}

export function GameHints({ game }: GameProps): VNode {
  const { counted, needed, hasGivenUp } = progressIn(game);
  if (hasGivenUp) return <p>{messages("ending").gaveUp()}</p>;
  return (
    <>
      <Hints
        storageKey={puzzleKey(game, "played-hints")}
        hasPangram={[...counted, ...needed].some(({ pangram }) => pangram)}
        likely={needed.map(({ word }) => word).sort((a, b) => a.length - b.length)}
        spellingOf={(word) => spelled(needed.find((answer) => answer.word === word) ?? { word })}
      />
      <GiveUp game={game} />
    </>
  );
}

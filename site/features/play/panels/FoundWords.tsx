import type { VNode } from "preact";
import { messages } from "../../../messages/messages.ts";
import { AnswerList } from "../../puzzle/AnswerList.tsx";
import { inOrder } from "../../puzzle/answers.ts";
import type { GameProps } from "../GameScreen.tsx";
import { progressIn } from "../progress.ts";
import { GiveUp, PrintLink, Share } from "./actions.tsx";

export function FoundWords({ game }: GameProps): VNode {
  const { counted, bonus } = progressIn(game);
  return (
    <>
      <AnswerList answers={inOrder(counted)} />
      {bonus.length > 0 && <h3>{messages("play").bonusWords({ count: bonus.length })}</h3>}
      {bonus.length > 0 && <AnswerList answers={inOrder(bonus)} areBonus />}
      <div class="cluster game-actions">
        <GiveUp game={game} />
        <PrintLink game={game} />
        <Share game={game} />
      </div>
    </>
  );
}

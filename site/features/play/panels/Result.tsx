// The card that takes the place of the letters when a game is finished.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { scheduledSpanOn } from "../../../../pipeline/daily/daily.ts";
import { formatDay } from "../../../../pipeline/rules/days.ts";
import { rankName } from "../../../components/wording.ts";
import { messages } from "../../../messages/messages.ts";
import { AnswerList } from "../../puzzle/AnswerList.tsx";
import { gameUrl } from "../address.ts";
import type { GameProps } from "../GameScreen.tsx";
import { startOf } from "../games.ts";
import { progressIn } from "../progress.ts";
import { scheduleOfPage } from "../schedule.ts";
import { GiveUp, Share } from "./actions.tsx";

const t = messages("ending");
const play = messages("play");

export function Result({ game, today, onPlayOn }: GameProps & { onPlayOn(): void }): VNode {
  const { rank, next, points, total, needed, hasGivenUp } = progressIn(game);
  const heading = useRef<HTMLHeadingElement>(null);
  // The field that had the focus is gone. An embed must not take the focus from its article.
  useEffect(() => {
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
  }, [hasGivenUp]);
  const atTop = needed.length === 0 ? play.allFound : play.topRank;
  return (
    <section class="card result">
      <h2 ref={heading} tabIndex={-1}>
        {next || !rank ? t.gaveUp() : atTop({ rank: rankName(rank) })}
      </h2>
      <p>
        <b>{play.ofTotal({ points, total })}</b>
        <br />
        <Countdown today={today} />{" "}
        {game.day !== startOf(scheduleOfPage(), today) && (
          <a href={gameUrl()}>{play.titleToday()}</a>
        )}
      </p>
      <div class="cluster game-actions">
        <Share game={game} kind="primary" />
        {!hasGivenUp && (
          <button type="button" onClick={onPlayOn}>
            {needed.length > 0 ? t.playOn() : t.findBonus()}
          </button>
        )}
        <GiveUp game={game} />
      </div>
      {hasGivenUp && needed.length > 0 && <h3>{t.missed({ count: needed.length })}</h3>}
      {hasGivenUp && <AnswerList answers={needed} />}
    </section>
  );
}

/** The time until the reader's own midnight ends the current puzzle. */
function Countdown({ today }: { today: number }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const until = scheduledSpanOn(scheduleOfPage().scheduled, today)?.until ?? today + 1;
  const left = Math.max(0, Math.ceil((Date.parse(`${formatDay(until)}T00:00`) - now) / 60_000));
  const [days, hours] = [Math.floor(left / (24 * 60)), Math.floor(left / 60) % 24];
  return <>{t.nextPuzzle({ days, hours, minutes: left % 60 })}</>;
}

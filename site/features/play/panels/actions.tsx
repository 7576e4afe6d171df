// The buttons that several panels have.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tally } from "../../../../pipeline/rules/bee.ts";
import { formatDay } from "../../../../pipeline/rules/days.ts";
import { IS_PREVIEW } from "../../../components/storage.ts";
import { rankName } from "../../../components/wording.ts";
import { messages } from "../../../messages/messages.ts";
import { SITE } from "../../../setup.ts";
import { dayUrl, PRINT_URL, playUrl, puzzleQuery } from "../../../urls.ts";
import { IS_EMBED, QUERY } from "../address.ts";
import { nameOf, type PlayableGame } from "../games.ts";
import { giveUp } from "../moves.ts";
import { progressIn } from "../progress.ts";

const t = messages("play");
const ending = messages("ending");
const shared = messages("shared");

export function GiveUp({ game }: { game: PlayableGame }): VNode | null {
  const [isAsking, setAsking] = useState<boolean>();
  const safeButton = useRef<HTMLButtonElement>(null);
  // The button that was pressed is gone, so the focus moves to the one that changes nothing.
  useLayoutEffect(() => {
    if (isAsking !== undefined) safeButton.current?.focus();
  }, [isAsking]);
  const { hasGivenUp, needed, next } = progressIn(game);
  if (hasGivenUp || needed.length === 0) return null;
  return isAsking ? (
    <fieldset class="give-up">
      <legend>{ending.question()}</legend>
      <button type="button" onClick={() => giveUp(game)}>
        {ending.confirm()}
      </button>{" "}
      <button type="button" class="primary" ref={safeButton} onClick={() => setAsking(false)}>
        {ending.cancel()}
      </button>
    </fieldset>
  ) : (
    <button type="button" ref={safeButton} onClick={() => setAsking(true)}>
      {next ? t.giveUp() : ending.showMissed()}
    </button>
  );
}

/** Another site's frame may not open our other pages, so the embed has no such link. */
export function PrintLink({ game }: { game: PlayableGame }): VNode | null {
  const { day, letters, center, isKept } = game;
  // The site may by now have another puzzle for a day that this browser has kept.
  const query =
    day === undefined || isKept ? puzzleQuery(letters, center) : `from=${formatDay(day)}`;
  return IS_EMBED ? null : (
    <a class="button" href={`${PRINT_URL}?${query}${IS_PREVIEW ? "&preview" : ""}`}>
      {messages("puzzle").print()}
    </a>
  );
}

/** Offers the result to a phone's share sheet, or copies it. It is shown too, in case neither works. */
export function Share({ game, kind }: { game: PlayableGame; kind?: "primary" }): VNode {
  const text = describeResult(game);
  const [last, setLast] = useState({ text: "", outcome: "" });
  const outcome = last.text === text && last.outcome;
  const share = async (): Promise<void> => {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    try {
      await (hasSheet ? navigator.share({ text }) : navigator.clipboard.writeText(text));
      setLast({ text, outcome: hasSheet ? t.shared() : t.copied() });
    } catch {
      setLast({ text, outcome: t.copyThis() });
    }
  };
  return (
    <>
      <button type="button" class={kind} onClick={share}>
        {t.share()}
      </button>
      <div class="share" role="status">
        {outcome && <p class="note">{outcome}</p>}
        {outcome && <pre>{text}</pre>}
      </div>
    </>
  );
}

function describeResult(game: PlayableGame): string {
  const { counted, found, bonus, rank, points, total } = progressIn(game);
  const counts = [
    shared.words({ count: counted.length }),
    shared.pangrams({ count: tally(found).pangramCount }),
    ...(bonus.length > 0 ? [t.bonusWords({ count: bonus.length })] : []),
  ];
  const score = t.ofTotal({ points, total });
  const own = game.isScheduled ? dayUrl(game.day as number) : playUrl(game);
  return [
    `${SITE.title}, ${nameOf(game)}`,
    rank ? t.rankAndScore({ rank: rankName(rank), score }) : score,
    counts.join(", "),
    QUERY.get("share") ?? location.origin + own,
  ].join("\n");
}

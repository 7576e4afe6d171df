// The other puzzles: those of past days, yesterday's answers, a random one, and any letters.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Daily } from "../../../../pipeline/daily/daily.ts";
import { Loading, useLoaded } from "../../../components/loading/Loading.tsx";
import { Rich } from "../../../components/Rich.tsx";
import { puzzleName } from "../../../components/wording.ts";
import { messages } from "../../../messages/messages.ts";
import { lookupUrl } from "../../../urls.ts";
import { LookupBox } from "../../lookup/LookupBox.tsx";
import { AnswerList } from "../../puzzle/AnswerList.tsx";
import { inOrder } from "../../puzzle/answers.ts";
import { gameUrl, IS_EMBED } from "../address.ts";
import { isBeforeArchive } from "../archive.ts";
import { choiceOn, fetchGame, type GameChoice, nameOf, startOf } from "../games.ts";
import { progressIn } from "../progress.ts";
import { Calendar } from "./Calendar.tsx";
import { useDaily } from "./history.ts";

const t = messages("play");

export function Archive({ game, today }: { game?: GameChoice; today: number }): VNode {
  const loaded = useDaily();
  const daily = loaded.value;
  const yesterday = daily && choiceBefore(daily, today);
  return (
    <div class="archive">
      <Loading of={loaded} />
      {daily && <Calendar daily={daily} today={today} shown={game?.day} />}
      {yesterday && yesterday.day !== game?.day && <Solution choice={yesterday} />}
      <h2>{t.morePuzzles()}</h2>
      <p class="cluster">
        <a class="button" href={gameUrl()}>
          {t.todays()}
        </a>
        {yesterday && (
          <a class="button" href={gameUrl({ yesterday: "" })}>
            {t.yesterdays()}
          </a>
        )}
        <a class="button" href={gameUrl({ random: "" })}>
          {t.random()}
        </a>
      </p>
      <LookupBox action={gameUrl()} verb={messages("frame").play()} />
    </div>
  );
}

/** The puzzle before today's, unless the archive starts after it. */
function choiceBefore(daily: Daily, today: number): GameChoice | null {
  const day = startOf(daily, today) - 1;
  return isBeforeArchive(daily, today, day) ? null : choiceOn(daily, day);
}

/** A game's answers, with those found marked. None is loaded until it is asked for. */
function Solution({ choice }: { choice: GameChoice }): VNode {
  const [isOpened, setOpened] = useState(false);
  const loaded = useLoaded(async () => progressIn(await fetchGame(choice)), isOpened);
  const { counted = [], needed = [] } = loaded.value ?? {};
  return (
    <details class="solution" onToggle={() => setOpened(true)}>
      <summary>{t.answersOf({ date: nameOf(choice) })}</summary>
      <Loading of={loaded} />
      {loaded.value && (
        <p class="note">
          <b>{puzzleName(choice)}.</b>{" "}
          {t.foundOf({ found: counted.length, count: counted.length + needed.length })}{" "}
          {!IS_EMBED && (
            <Rich text={t.wholeList()} tags={{ a: lookupUrl(choice.letters, choice.center) }} />
          )}
        </p>
      )}
      <AnswerList
        answers={inOrder([...counted, ...needed])}
        found={counted.map(({ word }) => word)}
      />
    </details>
  );
}

// Opens the game that the address asks for, or says why it cannot.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { localDay, parseDay } from "../../../pipeline/rules/days.ts";
import { Mistake } from "../../../pipeline/rules/input-error.ts";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { useLive, usePainted } from "../../components/Island.tsx";
import { Loading, orMistake, useLoaded } from "../../components/loading/Loading.tsx";
import { IS_PREVIEW } from "../../components/storage.ts";
import { explain } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { puzzleGameUrl, QUERY } from "./address.ts";
import { chooseGame } from "./choose-game.ts";
import { GameScreen } from "./GameScreen.tsx";

const t = messages("play");

export function Play(): VNode {
  const loaded = useLoaded(() => orMistake(chooseGame()), useLive());
  const asked = loaded.value;
  // The game is playable without these, so they are loaded after it.
  const panels = useLoaded(() => import("./panels/panels.ts"), usePainted(Boolean(asked)));
  const today = useToday();
  if (typeof asked === "object" && !(asked instanceof Mistake))
    return <GameScreen game={asked} today={today} panels={panels} />;
  return (
    <div id="status">
      <h1>{t.heading()}</h1>
      <Loading of={loaded.value ? panels : loaded} />
      {asked instanceof Mistake && (
        <p class="error" role="alert">
          {explain(asked)}
        </p>
      )}
      {typeof asked === "string" && <p>{t.chooseCenter()}</p>}
      {typeof asked === "string" && <Honeycomb letters={asked} linkTo={puzzleGameUrl} />}
      {panels.value && <panels.value.Archive today={today} />}
    </div>
  );
}

/** A tab may stay open for days, in view or not. A preview takes its day to be today. */
function useToday(): number {
  const [today, setToday] = useState(localDay);
  useEffect(() => {
    const check = (): void => setToday(localDay());
    setInterval(check, 1000);
    document.addEventListener("visibilitychange", check);
  }, []);
  return IS_PREVIEW ? Math.max(today, parseDay(QUERY.get("date") ?? "") ?? 0) : today;
}

// The game, as one view that fills a phone's screen. All else opens in a dialog.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Loaded, Loading } from "../../components/loading/Loading.tsx";
import { canStore, IS_PREVIEW, useStorageChanges } from "../../components/storage.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";
import { HOME_URL } from "../../urls.ts";
import { dayGameUrl, gameUrl, puzzleGameUrl } from "./address.ts";
import { nameOf, type PlayableGame, startOf } from "./games.ts";
import { enterWords, keepGame } from "./moves.ts";
import type * as Panels from "./panels/panels.ts";
import { progressIn } from "./progress.ts";
import { LatestWords, Standing } from "./Standing.tsx";
import { scheduleOfPage } from "./schedule.ts";
import { Dialog, type PanelName, Toolbar } from "./Toolbar.tsx";
import { type Verdict, Verdicts } from "./Verdicts.tsx";
import { WordPad } from "./WordPad.tsx";

const t = messages("play");
const shared = messages("shared");

export interface GameProps {
  game: PlayableGame;
  today: number;
}

export function GameScreen({
  panels,
  ...props
}: GameProps & { panels: Loaded<typeof Panels> }): VNode {
  const { game } = props;
  useStorageChanges();
  const [last, setLast] = useState({ turn: 0, verdicts: [] as Verdict[] });
  const [opened, open] = useState<PanelName | null>(null);
  const [playsOn, setPlaysOn] = useState(false);
  const progress = progressIn(game);
  const { found, hasGivenUp, next } = progress;
  const isFinished = hasGivenUp || (found.length > 0 && !next && !playsOn);
  const loaded = panels.value;
  useEffect(() => keepGame(game), [found.length]);
  useEffect(() => open(null), [hasGivenUp]);
  useEffect(() => loaded?.keepForOffline(), [loaded]);

  const enter = (words: string[]): void => {
    const verdicts = enterWords(words, game);
    setLast(({ turn }) => ({ turn: turn + 1, verdicts }));
  };
  const isNew = found.length + last.turn === 0 && !isFinished;
  // The result card leaves room only for the word that won.
  const lastVerdict = hasGivenUp ? [] : last.verdicts.slice(-1);
  const Panel = opened && loaded?.[opened];
  return (
    <div class={isFinished ? "game finished" : "game"}>
      <div class="game-top">
        <Heading {...props} />
        <Toolbar onOpen={open} />
      </div>
      <div class="game-main">
        <Standing progress={progress} />
        <div class="game-notes">
          {isNew ? (
            <p class="game-rules">
              {shared.makeWords()} {shared.reuse()} {t.bonusRule()}
            </p>
          ) : (
            <LatestWords game={game} found={found} onOpen={() => open("FoundWords")} />
          )}
          <Verdicts turn={last.turn} verdicts={isFinished ? lastVerdict : last.verdicts} />
        </div>
        {!isFinished && <WordPad puzzle={game} onWords={enter} />}
        {isFinished && loaded && <loaded.Result {...props} onPlayOn={() => setPlaysOn(true)} />}
        {isFinished && !loaded && <Loading of={panels} />}
      </div>
      <section class="game-side" aria-label={t.wordsFound({ count: found.length })}>
        <h2>{t.wordsFound({ count: found.length })}</h2>
        {loaded ? <loaded.FoundWords {...props} /> : <Loading of={panels} />}
      </section>
      {opened && (
        <Dialog name={opened} wordCount={found.length} onClose={() => open(null)}>
          {Panel ? <Panel {...props} /> : <Loading of={panels} />}
        </Dialog>
      )}
    </div>
  );
}

function Heading({ game, today }: GameProps): VNode {
  const { day } = game;
  const isToday = day === startOf(scheduleOfPage(), today);
  const [wasToday] = useState(isToday);
  const name = nameOf(game);
  useLayoutEffect(() => {
    if (location.pathname !== HOME_URL)
      document.title = `${isToday ? t.titleToday() : t.title({ name })} · ${SITE.title}`;
    // Put the puzzle in the address, so that a reload gives the same one, even after midnight.
    if (!isToday)
      history.replaceState(null, "", day === undefined ? puzzleGameUrl(game) : dayGameUrl(day));
  }, [isToday]);
  return (
    <>
      <h1>
        {isToday ? `${t.today()} ` : name}
        {isToday && <small>{name}</small>}
      </h1>
      <div class="game-notices" role="status">
        {wasToday && !isToday && (
          <p id="new-day">
            {t.newDay()} <a href={gameUrl()}>{t.titleToday()}</a>
          </p>
        )}
        {!canStore() && <p>{IS_PREVIEW ? t.preview() : t.noStorage()}</p>}
      </div>
    </>
  );
}

// What a player can do to a game: enter words, and give up. Each move is stored, and is announced
// to the page's other scripts. See docs/reference/embed.md.
import { formatDay } from "../../../pipeline/rules/days.ts";
import { geniusOf, ranksOf } from "../../../pipeline/rules/ranks.ts";
import { updateStorage } from "../../components/storage.ts";
import { rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { IS_EMBED } from "./address.ts";
import { type PlayableGame, saveDay } from "./games.ts";
import {
  addDates,
  type GameProgress,
  givenUpKey,
  playedKey,
  progressIn,
  saveEarned,
} from "./progress.ts";
import { rememberGame } from "./Resume.tsx";
import { judgeWord, type Verdict } from "./Verdicts.tsx";

const t = messages("play");

/** Stores what has been earned, once a word has been found. */
export function keepGame(game: PlayableGame): void {
  saveEarned(game);
  if (progressIn(game).found.length === 0) return;
  saveDay(game);
  addDates(game);
}

export function enterWords(words: string[], game: PlayableGame): Verdict[] {
  // Progress is read from storage, because another tab may have changed it.
  if (progressIn(game).hasGivenUp) return [];
  return words.map((word) => {
    const before = progressIn(game);
    const verdict = judgeWord(word, game, before);
    if (!verdict.isAccepted) return verdict;
    addDates(game);
    updateStorage(playedKey(game), (text) => `${text} ${word}`.trim());
    keepGame(game);
    const after = progressIn(game);
    rememberGame(game, after);
    if (before.found.length === 0) announce("start", game, after);
    if (after.rank !== before.rank) announce("rank", game, after);
    if (before.next && !after.next) announce("finish", game, after);
    return { ...verdict, cheer: cheerFor(before, after) };
  });
}

export function giveUp(game: PlayableGame): void {
  const progress = progressIn(game);
  updateStorage(givenUpKey(game), () => "yes");
  // A game at the top rank has finished already.
  if (progress.next && !progress.hasGivenUp) announce("finish", game, progress);
}

function announce(type: string, { day }: PlayableGame, { rank, points }: GameProgress): void {
  const date = day === undefined ? null : formatDay(day);
  const detail = { type, date, rank: rank && rankName(rank), points };
  // The parent may be any site's page. The message tells it no word, and nothing of other games.
  if (IS_EMBED) parent.postMessage(detail, "*");
  dispatchEvent(new CustomEvent("wordpeak", { detail }));
}

/** The rank that the Times calls Genius is worth a cheer. The top rank gets the result card. */
function cheerFor(before: GameProgress, after: GameProgress): string | undefined {
  const genius = ranksOf(after).findIndex(([name]) => name === geniusOf(after)[0]) + 1;
  const isNew = before.step < genius && after.step >= genius;
  return isNew && after.next ? t.genius({ rank: rankName(after.rank as string) }) : undefined;
}

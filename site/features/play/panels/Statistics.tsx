import type { VNode } from "preact";
import type { Daily } from "../../../../pipeline/daily/daily.ts";
import { ranksOf } from "../../../../pipeline/rules/ranks.ts";
import { CellBar } from "../../../components/charts/CellBar.tsx";
import { Loading } from "../../../components/loading/Loading.tsx";
import { storedKeys } from "../../../components/storage.ts";
import { rankName } from "../../../components/wording.ts";
import { messages } from "../../../messages/messages.ts";
import { formatNumber, SITE } from "../../../setup.ts";
import { findPlayed } from "../archive.ts";
import { isAllowed } from "../games.ts";
import { playedKey } from "../progress.ts";
import { countStreaks, useDaily, useScores } from "./history.ts";

const t = messages("statistics");

export function Statistics({ today }: { today: number }): VNode {
  const loaded = useDaily();
  return loaded.value ? <Figures daily={loaded.value} today={today} /> : <Loading of={loaded} />;
}

function Figures({ daily, today }: { daily: Daily; today: number }): VNode {
  const keys = storedKeys();
  const days = findPlayed(daily, today, keys);
  const dated = new Set([...days.values()].map(playedKey));
  const undated = keys
    .filter((key) => key.endsWith("/played") && !dated.has(key))
    .map((key) => key.split("/"))
    .map(([letters, center]) => ({ letters, center }));
  const games = [...days.values(), ...undated.filter(isAllowed)];
  const [scoreOf, loaded] = useScores(games);
  const reached = games.flatMap((game) => scoreOf(game)?.rank ?? []);
  // A game keeps the ranks that it began with, which the site may have dropped since.
  const names = new Set([
    ...ranksOf(SITE.rules)
      .map(([name]) => name)
      .reverse(),
    ...reached,
  ]);
  const counts = [...names].map((name) => reached.filter((rank) => rank === name).length);
  const { current, best } = countStreaks(daily, today, days);
  const figures = { played: games.length, current, best };
  return (
    <>
      <dl class="statistics">
        {Object.entries(figures).map(([name, value]) => (
          <div>
            <dt>{t[name as keyof typeof figures]()}</dt>
            <dd>{formatNumber(value)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{t.streakRule()}</p>
      <Loading of={loaded} />
      <table class="rank-counts">
        <caption>{t.byRank()}</caption>
        {[...names].map((name, at) => (
          <tr>
            <th scope="row">{rankName(name)}</th>
            <td>
              {counts[at] > 0 && <CellBar value={counts[at]} best={Math.max(...counts)} />}
              {formatNumber(counts[at])}
            </td>
          </tr>
        ))}
      </table>
    </>
  );
}

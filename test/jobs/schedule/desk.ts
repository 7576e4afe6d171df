// An editor's folder, in which `schedule` runs in this process and at a time of our choosing.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { computeResults } from "../../../pipeline/jobs/compute.ts";
import { updateSchedule } from "../../../pipeline/jobs/schedule/update.ts";
import { silentReporter } from "../../../pipeline/reporter.ts";
import { defaultSettings } from "../../../pipeline/settings/settings.ts";
import { loadWordList } from "../../../pipeline/words/load.ts";
import { tempFolder } from "../../support/folders.ts";

export const WORDS = `granite grain rain train great tearing jukebox joke book warlock crawl claw
  megaplex game glam eagle dolphin pond hold thumbed hued mute fixture fire tire`.split(/\s+/);

/** Early in the morning the next day has begun nowhere. At noon it has begun in Kiribati. */
export function setClock(date, hour = 1) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${date}T00:00Z`).getTime() + hour * 3.6e6 });
  vi.stubEnv("TZ", "UTC");
  onTestFinished(() => void vi.useRealTimers());
}

export function openDesk(files = {}) {
  // A tiny bag spares `compute` a search for a long row of tiles.
  const own = { list: WORDS.join("\n"), add: "", remove: "", mask: "", bag: "a 1 1\nt 1 1" };
  const folder = tempFolder({ ...own, ...files });
  const settings = {
    ...defaultSettings(folder),
    ...{ list: { words: "list" }, schedule: "days.csv", language: "en" },
    ...{ add: "add", remove: "remove", mask: "mask", bag: "bag" },
  };
  const loadList = () => loadWordList({ offline: true }, settings, silentReporter);
  const read = (name = "days.csv") => readFileSync(join(folder, name), "utf8");
  return {
    folder,
    settings,
    loadList,
    read,
    lines: () => read().trimEnd().split(/\r?\n/),
    write: (name, text) => writeFileSync(join(folder, name), text),
    compute: async () => computeResults(await loadList(), settings, silentReporter),
    /** `said` is all that the run told the editor. */
    async run(request = {}) {
      const told = [];
      const tell = (message) => told.push(message);
      const reporter = { ...silentReporter, notice: tell, warn: tell };
      const whole = { filters: {}, seed: 1, ...request };
      const { days } = await updateSchedule(await loadList(), whole, settings, reporter);
      return { days, said: told.join("\n") };
    },
  };
}

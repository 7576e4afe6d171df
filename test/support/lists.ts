// Real lists, loaded in this process as a command would load them.
import { existsSync } from "node:fs";
import { loadMarks } from "../../pipeline/masking/marks.ts";
import { silentReporter } from "../../pipeline/reporter.ts";
import { isUsable } from "../../pipeline/rules/bee.ts";
import { defaultSettings } from "../../pipeline/settings/settings.ts";
import { loadWordList } from "../../pipeline/words/load.ts";
import { tempFolder } from "./folders.ts";
import { missing } from "./parts.ts";

/** The path of one of Debian's lists, by the name of its package. */
export function findDebianList(name: "wngerman" | "wspanish") {
  const path = `/usr/share/dict/${name.slice(1)}`;
  return existsSync(path) ? path : missing(`Debian's ${name}`, "Install it; .ci/install does so.");
}

export async function openList(fields, files = {}) {
  const settings = { ...defaultSettings(tempFolder(files)), ...fields };
  const list = await loadWordList({ offline: true }, settings, silentReporter);
  const words = list.text.split("\n").filter((word) => isUsable(word, list.options.rules));
  return { list, words, marks: await loadMarks(list, settings, silentReporter), settings };
}

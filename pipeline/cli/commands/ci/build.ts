// Builds the site after a merge. It shows the stored tile row and bound, and proves nothing new.
import { solveAndBuild } from "../../../jobs/build/build.ts";
import { DEFAULT_SITE_FOLDER } from "../../../paths.ts";
import { parseAddress, type SiteAddress } from "../../../render/address.ts";
import { InputError } from "../../../rules/input-error.ts";
import { isOptimal } from "../../../rules/optimal.ts";
import { loadSettings } from "../../../settings/settings.ts";
import { loadIntendedList } from "../../../words/load.ts";
import { terminal } from "../../output.ts";
import { parsePages } from "../build.ts";
import { readVariable, secondsToProve, setOutput } from "./step.ts";

export async function buildToPublish(): Promise<void> {
  const request = { out: DEFAULT_SITE_FOLDER, address: chosenAddress(), pages: chosenPages() };
  const settings = await loadSettings();
  const list = await loadIntendedList(settings, terminal);
  const { record, bound } = (await solveAndBuild(list, settings, request, terminal)).tiles;
  await setOutput("tiles", `${record.score}/${bound ?? ""}`);
  await setOutput("gap", secondsToProve(settings) > 0 && !isOptimal(record.score, bound));
}

/** The prefix is the base path, unless the site's address has a path of its own. */
function chosenAddress(): SiteAddress {
  const site = readVariable("WORDPEAK_SITE_URL");
  const address = parseAddress({ site });
  if (address.base !== "/") return address;
  return parseAddress({ site, base: readVariable("WORDPEAK_PREFIX") });
}

function chosenPages(): number | "all" | undefined {
  const pages = readVariable("WORDPEAK_PAGES");
  try {
    return pages === undefined ? undefined : parsePages(pages);
  } catch (error) {
    throw new InputError(`WORDPEAK_PAGES is "${pages}". ${(error as Error).message}`);
  }
}

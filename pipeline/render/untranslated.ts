// Tells a translator which messages her file lacks, of those that her site can show.
import type { BuildInput, SiteSetup } from "../artifacts/build-input.ts";
import { counted } from "../rules/wording.ts";

type Site = Omit<SiteSetup, "base"> & Pick<BuildInput, "home" | "usesWordNet">;

/** Each pattern matches the messages that a site shows only if the condition beside it holds. */
function findHidden(site: Site): RegExp[] {
  const conditions: [boolean, RegExp][] = [
    [site.home === "answers", /^home\.|^shared\.resume$/],
    [
      site.hasTiles,
      /^tiles(Page)?\.|\.tiles|^home\.(rowWords|noneBetter|proofChecked|overlaps|spans)$/,
    ],
    [
      site.hasTiles,
      /^about\.(search|noBound|optimal|bound)$|^downloads\.(record|certificate|bag)-/,
    ],
    [site.hasTiles, /^mistakes\.(\w*(Tiles?|Blanks?|Unnamed)|noCapitals|blanksMisnamed)$/],
    [site.hasChains, /^chains\.|\.chain/],
    [
      site.hasCoach,
      /\.(notTheTimes|notAffiliated|yourGame)$|^hints\.(longShot|refused|foundIt|withheld)$/,
    ],
    [site.hasCoach, /^hints\.(noWordKnown|unknownPangram|noPangramKnown)$/],
    [site.hasCoach && site.hasCommon, /^presets\.times-sized/],
    [site.hasCommon, /^puzzle\.(common|noCommon)|^about\.common[LFN]|\.(beeCommon|bestCommon)$/],
    [site.hasDefinitions, /\.(chooseWord|noDefinition|definition)$/],
    [site.usesWordNet, /\.(wordNet|wink|sense|senseOfBase|inflected)$/],
    [site.rules.reuse, /\.perfect$/],
    [!site.rules.reuse, /^play\.(usedUp|keyUsed)$/],
    [site.suggest !== undefined, /^play\.suggest$/],
  ];
  return conditions.filter(([isShown]) => !isShown).map(([, keys]) => keys);
}

/** `keys` are like "play.enter". Gives null if the site shows none of them. */
export function describeUntranslated(file: string, keys: string[], site: Site): string | null {
  const hidden = findHidden(site);
  const shown = keys.filter((key) => {
    const [section, name] = key.split(".");
    if (section === "ranks") return Object.hasOwn(site.rules.ranks, name);
    return !hidden.some((pattern) => pattern.test(key));
  });
  if (shown.length === 0) return null;
  const sections = new Set(shown.map((key) => key.split(".")[0]));
  const lines = [...sections].map((section) =>
    shown.filter((key) => key.startsWith(`${section}.`)).join(", "),
  );
  const lack = `${file} lacks ${counted(shown.length, "message")} that your site shows`;
  return [`${lack}. These stay English:`, ...lines].join("\n  ");
}

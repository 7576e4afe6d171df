// Checks a built site: every link and asset resolves, nothing needs a looser content security
// policy, and the size budgets hold. Usage: tsx scripts/check-links-and-sizes.ts DIR
import { InputError } from "../pipeline/rules/input-error.ts";
import { counted, formatNumber } from "../pipeline/rules/wording.ts";
import { measureBudgets } from "./links-and-sizes/budgets.ts";
import { checkLinks } from "./links-and-sizes/links.ts";
import { openSiteFiles } from "./links-and-sizes/site-files.ts";

const FAULTS_SHOWN = 20;

async function check(folder: string | undefined): Promise<boolean> {
  if (!folder) throw new InputError("Name a built site: tsx scripts/check-links-and-sizes.ts DIR");
  const site = await openSiteFiles(folder);

  const { linkCount, faults } = checkLinks(site);
  for (const fault of faults.slice(0, FAULTS_SHOWN)) console.error(fault);
  const checked = `${counted(linkCount, "link")} in ${counted(site.files.size, "file")}`;
  console.log(`${checked}: ${counted(faults.length, "fault")}`);
  // Sizes mean nothing while files are missing.
  if (faults.length > 0) return false;

  const budgets = await measureBudgets(site);
  for (const { name, bytes, limit } of budgets) {
    const verdict = bytes > limit ? "OVER" : "within";
    console.log(`${name}: ${formatNumber(bytes)} bytes gzipped, ${verdict} ${formatNumber(limit)}`);
  }
  return budgets.every(({ bytes, limit }) => bytes <= limit);
}

try {
  process.exitCode = (await check(process.argv[2])) ? 0 : 1;
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type Command, Option } from "commander";
import type { Host } from "../../jobs/init.ts";
import { packagePath } from "../../paths.ts";
import { SETTINGS_FILE } from "../../settings/settings.ts";
import { terminal } from "../output.ts";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write the settings and workflows for a site of your own")
    .option("--title <title>", "the site's title (default: the folder's name)")
    .addOption(
      new Option("--host <host>", "where the workflow publishes: S3, or GitHub Pages")
        .choices(["s3", "pages"])
        .default("s3"),
    )
    .action(async ({ title, host }: { title?: string; host: Host }) => {
      const { initSite, IGNORE_FILE } = await import("../../jobs/init.ts");
      const folder = process.cwd();
      const { written, kept, unignored } = await initSite(folder, title ?? basename(folder), host);
      for (const path of written) console.log(`wrote  ${path}`);
      for (const path of kept) console.log(`kept   ${path}`);
      if (title !== undefined && kept.includes(SETTINGS_FILE)) {
        terminal.warn(`${SETTINGS_FILE} was already there, so set its "title" yourself.`);
      }
      if (unignored.length > 0) terminal.warn(`Add ${unignored.join(" and ")} to ${IGNORE_FILE}.`);
      console.log("\nNext:");
      for (const [index, step] of nextSteps(host).entries()) console.log(`${index + 1}. ${step}`);
    });
}

function nextSteps(host: Host): string[] {
  const install =
    'Install wordpeak here, for the workflows: copy the tarball that "npm pack" makes in its\n' +
    '   checkout into this folder, and run "npm install ./TARBALL".';
  const push =
    "Commit this folder, with the tarball and package-lock.json, and push it to main on GitHub.";
  const pagesOn =
    "Make a repository on GitHub, a public one on the free plan. In its settings, under Pages,\n" +
    '   set the source to "GitHub Actions".';
  const deploy =
    `To publish to S3 on each merge, follow ${packagePath("docs/guides/aws.md")}.\n` +
    '   With no cloud account, use GitHub Pages: "npx --no wordpeak init --host pages".';
  return [
    ...(existsSync("node_modules/wordpeak") ? [] : [install]),
    `Put words in words/add.txt and words/remove.txt, or name your own list in ${SETTINGS_FILE}:\n` +
      '   "list": { "words": "words/list.txt" }',
    'Pick a month of daily puzzles to vet: "npx --no wordpeak schedule --days 30".',
    'See the site: "npx --no wordpeak build --pages 100", then "npx --no wordpeak serve".',
    ...(host === "pages" ? [pagesOn, push] : [push, deploy]),
  ];
}

import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "commander";
import { packagePath } from "../../jobs/paths.ts";
import { SETTINGS_FILE } from "../../jobs/settings.ts";
import { terminal } from "../output.ts";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write the settings and workflows for a site of your own")
    .option("--title <title>", "the site's title (default: the folder's name)")
    .action(async ({ title }: { title?: string }) => {
      const { initSite, IGNORE_FILE } = await import("../../jobs/init.ts");
      const folder = process.cwd();
      const { written, kept, unignored } = await initSite(folder, title ?? basename(folder));
      for (const path of written) console.log(`wrote  ${path}`);
      for (const path of kept) console.log(`kept   ${path}`);
      if (title !== undefined && kept.includes(SETTINGS_FILE)) {
        terminal.warn(`${SETTINGS_FILE} was already there, so set its "title" yourself.`);
      }
      if (unignored.length > 0) terminal.warn(`Add ${unignored.join(" and ")} to ${IGNORE_FILE}.`);
      console.log(
        `\nNext:\n${nextSteps()
          .map((step, index) => `${index + 1}. ${step}`)
          .join("\n")}`,
      );
    });
}

function nextSteps(): string[] {
  const install =
    'Install wordpeak here, for the workflows: "npm install SOURCE", where SOURCE is its git URL,\n' +
    "   or its tarball, copied into this folder.";
  return [
    ...(existsSync("node_modules/wordpeak") ? [] : [install]),
    `Put words in words/add.txt and words/remove.txt, or name your own list in ${SETTINGS_FILE}:\n` +
      '   "list": { "words": "words/list.txt" }',
    'See the site: "npx --no wordpeak build --pages 100", then "npx --no wordpeak serve".',
    "Commit this folder, with package-lock.json, and push it to the branch main on GitHub.",
    `To publish on each merge, follow ${packagePath("docs/deploy.md")}.`,
  ];
}

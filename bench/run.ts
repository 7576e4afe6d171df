// `npm run bench [-- SUITE...]`: measures, prints Markdown tables, and fails if a target is missed.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { createContext } from "./context.ts";
import type { Finding, Suite } from "./suite.ts";

const SUITES = [
  "bee",
  "words",
  "site",
  "lookup",
  "leaderboard",
  "publish",
  "tiles",
  "solve",
  "languages",
];

function formatFindings(findings: Finding[]): string {
  const rows = findings.map(({ measure, result, target }) => {
    const verdict = target ? `${target.text}: ${target.met ? "met" : "MISSED"}` : "";
    return `| ${measure} | ${result} | ${verdict} |`;
  });
  return ["| measure | result | target |", "| --- | --- | --- |", ...rows].join("\n");
}

async function runSuites(names: string[], scratch: string): Promise<Finding[]> {
  const unknown = names.find((name) => !SUITES.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${SUITES.join(", ")}.`);
  const context = createContext(scratch);
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
  const all: Finding[] = [];
  for (const name of names) {
    const suite: Suite = (await import(`./${name}.ts`))[name];
    const findings = await suite(context);
    console.log(`\n### ${name}\n\n${formatFindings(findings)}`);
    all.push(...findings);
  }
  return all;
}

const scratch = mkdtempSync(join(tmpdir(), "wordpeak-bench-"));
try {
  const names = process.argv.slice(2);
  const findings = await runSuites(names.length > 0 ? names : SUITES, scratch);
  if (findings.some(({ target }) => target?.met === false)) process.exitCode = 1;
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

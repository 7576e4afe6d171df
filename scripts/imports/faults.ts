// The rules for imports: they run one way, with no cycle, and pure code stays pure.
import { isBuiltin } from "node:module";
import type { Import, ImportGraph } from "./graph.ts";

const SOLVERS = ["bee", "tiles", "chains"];
const CHECKER = "pipeline/tiles/check/";
const BELOW_JOBS = ["rules", "words", "artifacts", ...SOLVERS];

/** The other parts that each part may import. Nothing may import `cli`. */
const MAY_IMPORT: Record<string, string[]> = {
  rules: [],
  bee: ["rules"],
  tiles: ["rules"],
  chains: ["rules"],
  words: ["rules"],
  artifacts: ["rules", "words"],
  jobs: BELOW_JOBS,
  library: [...BELOW_JOBS, "jobs"],
  infra: [...BELOW_JOBS, "jobs"],
  cli: [...BELOW_JOBS, "jobs", "infra"],
  site: ["rules", "artifacts", ...SOLVERS],
};

/** `pipeline/bee/board.ts` is in `bee`, and `site/urls.ts` in `site`. */
function partOf(path: string): string {
  const [top, next] = path.split("/");
  return top === "pipeline" ? next.replace(/\.ts$/, "") : top;
}

export function findFaults(graph: ImportGraph): string[] {
  const directions = [...graph].flatMap(([file, imports]) =>
    imports.flatMap((found) => {
      const reason = directionFault(partOf(file), found) ?? checkerFault(file, found);
      return reason ? [`${file} imports ${found.target}, but ${reason}.`] : [];
    }),
  );
  return [...directions, ...browserFaults(graph), ...cycles(graph)];
}

function directionFault(part: string, { target, isPackage }: Import): string | null {
  if (isPackage) {
    if (part === "rules") return "rules imports nothing";
    return SOLVERS.includes(part) && isBuiltin(target) ? "solvers do not use Node" : null;
  }
  const other = partOf(target);
  if (other === part || MAY_IMPORT[part]?.includes(other)) return null;
  // The site shows a page of the manual.
  return part === "site" && other === "docs" ? null : `${part} may not import ${other}`;
}

/** A proof is worth little if its checker shares a mistake with the solver. */
function checkerFault(file: string, { target }: Import): string | null {
  const isSibling = target.startsWith("pipeline/tiles/") && !target.startsWith(CHECKER);
  return file.startsWith(CHECKER) && isSibling
    ? "the checker shares nothing with the solver"
    : null;
}

/** What reaches the browser may use the artifacts' types, but neither Node nor the schemas. */
function browserFaults(graph: ImportGraph): string[] {
  const reached = new Set(
    [...graph.values()].flat().flatMap(({ target, toBrowser }) => (toBrowser ? [target] : [])),
  );
  const faults: string[] = [];
  for (const file of reached) {
    for (const { target, typesOnly } of graph.get(file) ?? []) {
      if (typesOnly) continue;
      if (isBuiltin(target) || target === "zod") {
        faults.push(`${file} imports ${target}, but it runs in the browser.`);
      }
      reached.add(target);
    }
  }
  return faults;
}

function cycles(graph: ImportGraph): string[] {
  const faults: string[] = [];
  const finished = new Set<string>();
  const visit = (file: string, trail: string[]): void => {
    if (finished.has(file)) return;
    if (trail.includes(file)) {
      faults.push(
        `These import in a cycle: ${[...trail.slice(trail.indexOf(file)), file].join(" > ")}.`,
      );
      return;
    }
    for (const { target } of graph.get(file) ?? []) visit(target, [...trail, file]);
    finished.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return faults;
}

import { packagePath } from "../pipeline/jobs/paths.ts";
import { findFaults } from "./imports/faults.ts";
import { readImportGraph } from "./imports/graph.ts";

const graph = readImportGraph(packagePath(), ["pipeline", "site", "infra"]);
const faults = findFaults(graph);
console.log(faults.join("\n") || `The imports of ${graph.size} files run one way, with no cycle.`);
process.exitCode = faults.length > 0 ? 1 : 0;

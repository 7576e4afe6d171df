import { expect, test } from "vitest";
import { findFaults } from "../../scripts/imports/faults.ts";
import { readImportGraph } from "../../scripts/imports/graph.ts";
import { tempFolder } from "../support/folders.ts";

const SOUND = {
  "pipeline/rules/bee.ts": "",
  "pipeline/bee/board.ts": 'import { a } from "../rules/bee.ts";',
  "pipeline/artifacts/schemas.ts": 'import { z } from "zod";',
  "site/script.ts": 'import type { A } from "../pipeline/artifacts/schemas.ts";',
  "site/page.astro":
    '---\nimport "../pipeline/artifacts/schemas.ts";\n---\n<script src="./script.ts"></script>',
};

const faultsIn = (files) =>
  findFaults(readImportGraph(tempFolder({ ...SOUND, ...files }), ["pipeline", "site"]));

test("imports that run one way pass", () => {
  expect(faultsIn({})).toEqual([]);
});

test.each([
  [{ "pipeline/rules/a.ts": 'import "zod";' }, "rules imports nothing"],
  [{ "pipeline/bee/a.ts": 'import "node:fs";' }, "solvers do not use Node"],
  [{ "pipeline/jobs/a.ts": 'await import("../cli/b.ts");' }, "jobs may not import cli"],
  [{ "site/a.astro": '---\nimport "../pipeline/jobs/b.ts";\n---' }, "site may not import jobs"],
  [{ "site/script.ts": 'import "../pipeline/artifacts/schemas.ts";' }, "runs in the browser"],
  [
    { "site/a.ts": 'new Worker(new URL("./b.ts", import.meta.url));', "site/b.ts": 'import "fs";' },
    "runs in the browser",
  ],
  [{ "pipeline/tiles/check/a.ts": 'import "../graph/b.ts";' }, "shares nothing with the solver"],
  [{ "site/a.ts": 'import "./b.ts";', "site/b.ts": 'export * from "./a.ts";' }, "in a cycle"],
])("%j fails: %s", (files, fault) => {
  expect(faultsIn(files)).toEqual([expect.stringContaining(fault)]);
});

// Vitest's global setup: one folder for what test files share, removed when the run ends.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  export interface ProvidedContext {
    sharedFolder: string;
  }
}

export default function setup(project: TestProject) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "wordpeak-shared-")));
  project.provide("sharedFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}

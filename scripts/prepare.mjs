// npm runs this before it packs, and when it installs from git. It makes the bundle and the types.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import "./ready.mjs";

// This import must wait for ready.mjs, because a fresh clone has no packages.
const { default: ts } = await import("typescript");

/** @type {(path: string) => string} */
const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const { config } = ts.readConfigFile(inRoot("tsconfig.json"), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, inRoot("."));
const outDir = inRoot("dist/types");
rmSync(outDir, { recursive: true, force: true });
const { emitSkipped } = ts
  .createProgram([inRoot("pipeline/library.ts")], {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: inRoot("pipeline"),
    outDir,
  })
  .emit();
if (emitSkipped)
  throw new Error("The library's types could not be written. Run npm run typecheck.");

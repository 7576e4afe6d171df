// Runs Astro on the stage that is this process's working folder.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import type { AstroIntegration } from "astro";

// Astro's compiler is WebAssembly. In one short run, optimizing it takes more time than it saves.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
// The same holds for all but its hottest JavaScript. Only Node 20 has this flag.
if (process.version.startsWith("v20.")) setFlagsFromString("--interrupt-budget=2000000");

// A build that was killed must not leave this process writing.
process.on("disconnect", () => process.exit(1));

const inputIsSaved = once(process, "message");

/** The server's code is compiled first, and needs no input. Only the steps after it do. */
const waitForInput: AstroIntegration = {
  name: "wait-for-input",
  hooks: {
    "astro:build:setup": async ({ target }) => {
      if (target === "client") await inputIsSaved;
    },
  },
};

try {
  const { build } = await import("astro");
  await build({ root: process.cwd(), logLevel: "error", integrations: [waitForInput] });
  process.exit(0);
} catch (error) {
  console.error(error);
  process.send?.((error as Error).message, () => process.exit(1));
}

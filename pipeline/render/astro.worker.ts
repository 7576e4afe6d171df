// Runs Astro on the stage that is this process's working folder.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import type { AstroIntegration } from "astro";

// Optimizing Astro's compiler, which is WebAssembly, and all but the hottest of its JavaScript costs
// more than this one short run gets back. Only Node 20 has the flag for the second.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
if (process.version.startsWith("v20.")) setFlagsFromString("--interrupt-budget=2000000");

// A build that was killed must not leave this process writing.
process.on("disconnect", () => process.exit(1));

const inputIsSaved = once(process, "message");

/** The server's code is compiled first, and only what follows it reads the build's input. */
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

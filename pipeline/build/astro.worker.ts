// Runs Astro on the stage that is this process's working folder.
import { setFlagsFromString } from "node:v8";
import { build } from "astro";

// Astro's compiler is WebAssembly, and optimizing it costs more than this one short run gets back.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

// A build that was killed must not leave this process writing.
process.on("disconnect", () => process.exit(1));

try {
  await build({ root: process.cwd(), logLevel: "error" });
  process.exit(0);
} catch (error) {
  console.error(error);
  process.send?.((error as Error).message, () => process.exit(1));
}

// Runs Astro on the stage that is this process's working folder.
import { setFlagsFromString } from "node:v8";

// Astro's compiler is WebAssembly. In one short run, optimizing it takes more time than it saves.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

// A build that was killed must not leave this process writing.
process.on("disconnect", () => process.exit(1));

try {
  const { build } = await import("astro");
  await build({ root: process.cwd(), logLevel: "error" });
  process.exit(0);
} catch (error) {
  console.error(error);
  process.send?.((error as Error).message, () => process.exit(1));
}

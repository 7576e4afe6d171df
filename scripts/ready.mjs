// Makes a checkout runnable: installs the packages if there are none, then compiles.
import { fileURLToPath } from "node:url";
import { ensurePackages } from "./install.mjs";

const obstacle = ensurePackages(fileURLToPath(new URL("..", import.meta.url)));
if (obstacle) {
  console.error(obstacle);
  process.exit(1);
}

await import("./compile.mjs");

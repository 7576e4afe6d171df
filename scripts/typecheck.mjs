// A script of its own, as cmd.exe has no way to set a variable for one command.
import { spawnSync } from "node:child_process";

const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" };
process.exitCode = spawnSync("astro check", { shell: true, stdio: "inherit", env }).status ?? 1;

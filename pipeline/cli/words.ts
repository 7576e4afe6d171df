import type { Command } from "commander";

export function addWords(_program: Command): void {}

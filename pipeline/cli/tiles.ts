import type { Command } from "commander";

export function addTiles(_program: Command): void {}

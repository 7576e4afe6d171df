import type { Command } from "commander";
import { addBuild } from "./build.ts";
import { addChains } from "./chains.ts";
import { addCi } from "./ci.ts";
import { addCompute } from "./compute.ts";
import { addDiff } from "./diff.ts";
import { addInit } from "./init.ts";
import { addPublish } from "./publish.ts";
import { addScore } from "./score.ts";
import { addServe } from "./serve.ts";
import { addStart } from "./start.ts";
import { addTiles } from "./tiles.ts";
import { addTop } from "./top.ts";
import { addWords } from "./words.ts";

/** In the order that the help lists them. */
export function addCommands(program: Command): void {
  addScore(program);
  addTop(program);
  addTiles(program);
  addChains(program);
  addWords(program);
  addDiff(program);
  addCompute(program);
  addBuild(program);
  addServe(program);
  addStart(program);
  addPublish(program);
  addInit(program);
  addCi(program);
}

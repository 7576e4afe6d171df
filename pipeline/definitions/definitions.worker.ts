// Writes the files that a site's definitions and hints load. A build runs it in a thread.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LICENSE_PATH, shardPath, UNFIT_STARTS_PATH } from "../artifacts/definition-shards.ts";
import { unpackWords } from "../artifacts/front-coding.ts";
import type { Results } from "../artifacts/schemas.ts";
import { buildShards, type Definitions } from "./define.ts";
import { type OffensiveWords, screenFor, type TextRules } from "./screen.ts";
import { findUnfitStarts } from "./unfit-starts.ts";
import { wordNetLicense } from "./wordnet.ts";

export interface DefinitionsTask extends Pick<Results, "beeWords" | "hintWords"> {
  /** The site's folder. */
  out: string;
  definitions: Definitions | null;
  offensive: OffensiveWords;
  setup: TextRules;
}

export function writeDefinitions(task: DefinitionsTask): void {
  const { out, definitions, offensive, setup } = task;
  const lists = [task.beeWords, ...task.hintWords.levels];
  const words = [...new Set(lists.flatMap(({ packed }) => unpackWords(packed).words))].sort();
  mkdirSync(dirname(join(out, LICENSE_PATH)), { recursive: true });
  writeFileSync(join(out, LICENSE_PATH), wordNetLicense());
  writeFileSync(join(out, UNFIT_STARTS_PATH), JSON.stringify(findUnfitStarts(words, offensive)));
  if (definitions === null) return;
  buildShards(words, screenFor(offensive, setup), definitions).forEach((shard, number) => {
    writeFileSync(join(out, shardPath(number)), JSON.stringify(shard));
  });
}

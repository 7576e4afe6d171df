// The public data set, documented in docs/reference/data.md. Fields may be added; none may change meaning.
import * as z from "zod";
import { type Answer, BEE, type Puzzle } from "../rules/bee.ts";

export const FORMAT = 1;

const format = z.literal(FORMAT);
const count = z.int().nonnegative();
const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
const words = z.array(z.string());
const byCenter = z.array(count);
const scoreCounts = z.array(z.tuple([count, count]));

/** Every artifact names the list that it came from. */
const header = { format, list: z.string() };

const board = z.object({
  ...header,
  /** Alphabetical. `scores` and `wordCounts` follow the order of the pool's different letters. */
  pools: z.array(
    z.object({
      letters: z.string(),
      scores: byCenter,
      wordCounts: byCenter,
      pangramCount: count,
      perfectCount: count,
    }),
  ),
});

const scoredRow = z.object({
  row: z.string(),
  score: count,
  words: z.array(z.object({ word: z.string(), points: count, start: count })),
  /** The tiles left in the bag, sorted, with `?` for a blank. */
  unused: z.string(),
});

export const artifactSchemas = {
  /** The whole list, sorted. */
  words: z.object({ ...header, words }),
  /** The words that some puzzle accepts, with their common marks. See front-coding.ts. */
  beeWords: z.object({
    ...header,
    packed: z.string(),
    /** The words that an add file marks as a bonus only. */
    bonus: words.default([]),
    /** Every spelling in the list of each word that has an accented one, packed the same way. */
    spellings: z.string().default(""),
  }),
  /** The standard pools. */
  bee: board,
  /** The letters of the standard pools, packed as beeWords is. */
  pools: z.object({ ...header, packed: z.string() }),
  /** Every pool with a pangram, those with excluded letters too. */
  beeAll: board,
  /** The standard pools, scored on common words alone. Empty if the list has no common words. */
  beeCommon: board,
  /** How many standard puzzles have each score, from which places follow. */
  places: z.object({ ...header, full: scoreCounts, common: scoreCounts }),
  tiles: z.object({
    ...header,
    bag: z.object({
      tiles: z.record(z.string(), z.object({ count, points: count })),
      blanks: count,
    }),
    /** Letters of the alphabet that the bag has no tile for. */
    missingLetters: z.string(),
    /** The best row that our own search has found, and how: as a sentence, and as its parts. */
    record: scoredRow.extend({
      foundBy: z.string(),
      found: z
        .object({
          /** `borrowed` is for a row that was found on another list or bag. */
          method: z.enum(["full", "quick", "anneal", "greedy", "solve", "borrowed"]),
          seed: count,
          steps: count,
        })
        .optional(),
    }),
    /** No row scores more. Null unless a certificate for this list and bag is on record. */
    bound: count.nullable(),
    /** The size of the bound's proof, and its first price for each tile, in points. */
    proof: z
      .object({
        cases: count,
        splits: count,
        listed: count,
        cuts: count,
        firstBound: count.optional(),
        tilePrices: z.record(z.string(), z.number()),
      })
      .nullish(),
    /** Other people's published rows, rescored under this list. Empty for another bag. */
    comparisons: z.array(scoredRow.extend({ author: z.string(), source: z.string() })),
  }),
  chains: z.object({
    ...header,
    length: count,
    chains: z.array(z.object({ word: z.string(), steps: words, spellings: words.optional() })),
    counts: z.array(z.object({ length: count, count })),
  }),
  /** The list's words that pages mask until the reader asks. */
  masked: z.object({
    ...header,
    words,
    /** The list's words that are only rude. */
    rude: words.default([]),
    /** Masked words that the list lacks, but that a row of tiles spells. */
    unlisted: words.default([]),
  }),
  /** Everything needed to find any day's puzzle. See daily/daily.ts. */
  daily: z.object({
    ...header,
    cycle: z.array(words),
    scheduled: z.array(z.tuple([count, z.string()])),
    end: count,
  }),
  /** Each scheduled day, with the words that count toward its ranks. */
  schedule: z.object({
    ...header,
    days: z.array(
      z.object({
        date: z.string(),
        /** The first day on which the puzzle no longer stands. Artifacts from 0.1.0 lack it. */
        until: z.string().optional(),
        letters: z.string(),
        center: z.string(),
        words,
      }),
    ),
  }),
  /** SCOWL's words by level, for hints, packed as beeWords is. Empty unless the list is built in. */
  hintWords: z.object({
    ...header,
    levels: z.array(z.object({ level: count, packed: z.string() })),
  }),
};

export type ArtifactName = keyof typeof artifactSchemas;

export const ARTIFACT_NAMES = Object.keys(artifactSchemas) as ArtifactName[];

/** The words in one letter's file. See letter-files.ts. */
export interface LetterWords extends ArtifactBody<"beeWords"> {
  masked: string[];
  rude: string[];
  /** SCOWL's words that the list lacks, packed. The game accepts them as a bonus. */
  unlisted: string;
}

const hashedPath = z.string().regex(/^[\w-]+\.[0-9a-f]+\.json$/);

const byLetter = z.record(z.string(), z.object({ path: hashedPath }));

export const manifestSchema = z.object({
  format,
  list: z.object({
    name: z.string(),
    credit: z.string().nullable(),
    /** The hash of the sorted words, joined by line feeds. */
    hash: sha256,
    size: count,
    /** True if ENABLE could not be had, and the embedded list stood in. */
    fallback: z.boolean(),
    /** The name of the list that says which words are common, if there is one. */
    common: z.string().nullable(),
  }),
  options: z.object({
    alphabet: z.string(),
    exclude: z.string(),
    foldAccents: z.boolean(),
    keepCapitalized: z.boolean(),
  }),
  rules: z
    .object({
      letters: count,
      reuse: z.boolean(),
      minLength: count,
      points: z.union([count, z.record(z.string(), count)]),
      pangramBonus: count,
      ranks: z.record(z.string(), z.number()),
    })
    .default(BEE),
  /** Each artifact's file, beside the manifest. Its name holds a hash of its content. */
  files: z.record(
    z.enum(ARTIFACT_NAMES),
    z.object({ path: hashedPath, hash: sha256, bytes: count }),
  ),
  /** The words by letter, for standard pools and for all pools. These names hold a hash too. */
  letterFiles: z.object({ standard: byLetter, all: byLetter }).default({ standard: {}, all: {} }),
  /** Files for other programs, such as the tables. Each keeps its name, so its address is fixed. */
  downloads: z
    .record(
      z.string(),
      z.object({ path: z.string().regex(/^\w[\w.-]*$/), hash: sha256, bytes: count }),
    )
    .default({}),
});

/** A manifest from an earlier release lacks the artifacts that have been added since. */
export const storedManifestSchema = manifestSchema.extend({
  files: z.partialRecord(z.enum(ARTIFACT_NAMES), manifestSchema.shape.files.valueType),
});

export type StoredManifest = z.infer<typeof storedManifestSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type Artifact<Name extends ArtifactName> = z.infer<(typeof artifactSchemas)[Name]>;
export type ArtifactBody<Name extends ArtifactName> = Omit<Artifact<Name>, keyof typeof header>;
export type PoolScores = Artifact<"bee">["pools"][number];

/** The artifacts of one run, before they are written or after they are read. */
export type Results = Pick<Manifest, "list" | "options" | "rules"> & {
  [Name in ArtifactName]: ArtifactBody<Name>;
};

/** All that one run works out. */
export type FullResults = Results & {
  letterWords: Record<keyof Manifest["letterFiles"], Record<string, LetterWords>>;
  /** The content of each download, by file name. */
  downloads: Record<string, string | Uint8Array>;
};

/** A scheduled day's file in the feed. */
export interface FeedDay extends Puzzle {
  format: typeof FORMAT;
  date: string;
  until?: string;
  score: number;
  words: Answer[];
}

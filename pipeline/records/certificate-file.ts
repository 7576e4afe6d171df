// A certificate as it is stored. docs/certificate.md describes both formats.
import * as z from "zod";
import type { Case, Certificate, Prices } from "../tiles/check/certificate.ts";
import { headerSchema, pricesSchema } from "./store.ts";

export const CERTIFICATE_FORMAT = 2;

/** All but the cases, which are long. */
export const summarySchema = headerSchema.extend({
  format: z.literal([1, CERTIFICATE_FORMAT]),
  bound: z.int().nonnegative(),
  blanksFollowed: z.int(),
  prices: pricesSchema,
});

export type Summary = z.infer<typeof summarySchema>;

const caseSchema = z.strictObject({
  /** In the order of `tileOrder`. */
  tiles: z.array(z.int()).optional(),
  words: pricesSchema.shape.words.optional(),
  cuts: z
    .array(z.strictObject({ word: z.string(), states: z.array(z.string()), bonus: z.int() }))
    .optional(),
  split: z.string().optional(),
  listed: z.boolean().optional(),
});

const formatTwoSchema = z.object({
  lostWords: z.array(z.string()),
  tileOrder: z.string(),
  cases: z.array(caseSchema),
});

const nestedSplitSchema = z.strictObject({
  word: z.string(),
  present: z.unknown(),
  absent: z.unknown(),
});

export const certificateSchema = summarySchema.loose().transform((file, context) => {
  const { format, list, bag, bound, blanksFollowed, prices } = file;
  const rest = format === 1 ? readFormatOne(file.cases) : readFormatTwo(file);
  if (!(rest instanceof z.ZodError))
    return { format, list, bag, bound, blanksFollowed, prices, ...rest };
  const [{ path, message }] = rest.issues;
  context.addIssue({ code: "custom", path: format === 1 ? ["cases"] : path, message });
  return z.NEVER;
});

export type StoredCertificate = z.infer<typeof certificateSchema>;

type Rest = Pick<Certificate, "lostWords" | "cases">;

/** Its cases are nested, to any depth, so they are read with a stack of our own. */
function readFormatOne(tree: unknown): Rest | z.ZodError {
  const cases: Case[] = tree === undefined ? [{}] : [];
  for (const stack: unknown[] = tree === undefined ? [] : [tree]; stack.length > 0; ) {
    const node = z.union([nestedSplitSchema, pricesSchema]).safeParse(stack.pop());
    if (!node.success) return node.error;
    if ("word" in node.data) stack.push(node.data.absent, node.data.present);
    cases.push("word" in node.data ? { split: node.data.word } : { prices: node.data });
  }
  return { lostWords: [], cases };
}

function readFormatTwo(file: unknown): Rest | z.ZodError {
  const { data, error } = formatTwoSchema.safeParse(file);
  if (error) return error;
  const cases = data.cases.map(({ tiles, words = {}, ...rest }): Case => {
    if (tiles === undefined) return rest;
    const named = Array.from(data.tileOrder, (tile, at) => [tile, tiles[at] ?? 0]);
    return { prices: { tiles: Object.fromEntries(named), words }, ...rest };
  });
  return { lostWords: data.lostWords, cases };
}

/** The fields that follow the header. */
export function storedForm({ bound, blanksFollowed, lostWords, prices, cases }: Certificate): {
  format: number;
} & Record<string, unknown> {
  const order = Object.keys(prices.tiles);
  const inOrder = ({ tiles, words }: Prices): object => ({
    tiles: order.map((tile) => tiles[tile] ?? 0),
    words,
  });
  return {
    format: CERTIFICATE_FORMAT,
    bound,
    blanksFollowed,
    lostWords,
    prices,
    tileOrder: order.join(""),
    cases: cases.map(({ prices, ...rest }) => ({ ...(prices && inOrder(prices)), ...rest })),
  };
}

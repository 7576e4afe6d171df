// A certificate as it is stored. docs/certificate.md describes both formats.
import * as z from "zod";
import type { Case, Certificate, Prices } from "../tiles/check/certificate.ts";
import { type Fields, headerSchema, pricesSchema } from "./store.ts";

export const CERTIFICATE_FORMAT = 2;

/** All but the cases, which are long. */
export const summarySchema = headerSchema.extend({
  bound: z.int().nonnegative(),
  blanksFollowed: z.int(),
  prices: pricesSchema,
});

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

const formatTwo = summarySchema
  .extend({
    format: z.literal(CERTIFICATE_FORMAT),
    lostWords: z.array(z.string()),
    tileOrder: z.string(),
    cases: z.array(caseSchema),
  })
  .transform(({ tileOrder, ...file }) => ({
    ...file,
    cases: file.cases.map(({ tiles, words = {}, ...rest }): Case => {
      if (tiles === undefined) return rest;
      const named = Array.from(tileOrder, (tile, at) => [tile, tiles[at] ?? 0]);
      return { prices: { tiles: Object.fromEntries(named), words }, ...rest };
    }),
  }));

const nestedCase = z.union([
  z.strictObject({ word: z.string(), present: z.unknown(), absent: z.unknown() }),
  pricesSchema,
]);

/** Its cases are nested, to any depth, so they are read with a stack of our own. */
const formatOne = summarySchema
  .extend({ format: z.literal(1), cases: z.unknown().optional() })
  .transform(({ cases: tree, ...file }, context) => {
    const cases: Case[] = tree === undefined ? [{}] : [];
    for (const stack: unknown[] = tree === undefined ? [] : [tree]; stack.length > 0; ) {
      const { data, error } = nestedCase.safeParse(stack.pop());
      if (error)
        context.addIssue({ code: "custom", path: ["cases"], message: error.issues[0].message });
      else if ("word" in data) {
        stack.push(data.absent, data.present);
        cases.push({ split: data.word });
      } else cases.push({ prices: data });
    }
    return { ...file, lostWords: [] as string[], cases };
  });

export const certificateSchema = z.discriminatedUnion("format", [formatOne, formatTwo]);

export type StoredCertificate = z.infer<typeof certificateSchema>;

/** The fields that follow the header. */
export function storedForm({
  bound,
  blanksFollowed,
  lostWords,
  prices,
  cases,
}: Certificate): Fields {
  const all = [prices, ...cases.flatMap((one) => one.prices ?? [])];
  const order = [...new Set(all.flatMap(({ tiles }) => Object.keys(tiles)))];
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

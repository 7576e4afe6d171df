// A certificate as it is stored. docs/internals/certificate.md describes both formats.
import * as z from "zod";
import type { Case, Certificate } from "../tiles/check/certificate.ts";
import { longCases, shortCases } from "./short-cases.ts";
import { type Fields, headerSchema, pricesSchema } from "./store.ts";

export const CERTIFICATE_FORMAT = 2;

/** A certificate without its cases, which are slow to validate. */
export const summarySchema = headerSchema.extend({
  bound: z.int().nonnegative(),
  blanksFollowed: z.int(),
  prices: pricesSchema,
});

export const caseSchema = z.strictObject({
  prices: pricesSchema.optional(),
  cuts: z
    .array(z.strictObject({ word: z.string(), states: z.array(z.string()), bonus: z.int() }))
    .optional(),
  split: z.string().optional(),
  listed: z.boolean().optional(),
});

const shortCase = caseSchema.omit({ prices: true }).extend({
  tiles: z.array(z.int()).optional(),
  words: pricesSchema.shape.words.optional(),
});

const formatTwo = summarySchema
  .extend({
    format: z.literal(CERTIFICATE_FORMAT),
    lostWords: z.array(z.string()),
    tileOrder: z.string(),
    cases: z.array(shortCase),
  })
  .transform(({ tileOrder, ...file }) => ({ ...file, cases: longCases(tileOrder, file.cases) }));

const nestedCase = z.union([
  z.strictObject({ word: z.string(), present: z.unknown(), absent: z.unknown() }),
  pricesSchema,
]);

/** Format 1 nests its cases to any depth. Recursion could overflow, so we use a stack. */
const formatOne = summarySchema
  .extend({ format: z.literal(1), cases: z.unknown().optional() })
  .transform(({ cases: tree, ...file }, context) => {
    const cases: Case[] = tree === undefined ? [{}] : [];
    const stack: unknown[] = tree === undefined ? [] : [tree];
    while (stack.length > 0) {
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
export function storedForm(certificate: Certificate): Fields {
  const { bound, blanksFollowed, lostWords, prices, cases } = certificate;
  const format = CERTIFICATE_FORMAT;
  return { format, bound, blanksFollowed, lostWords, prices, ...shortCases(prices, cases) };
}

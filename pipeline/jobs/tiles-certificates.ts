// The certificates on record. Reading one does not check it; tiles-verify.ts does.
import { z } from "zod";
import type { Split } from "../tiles/bound/certificate.ts";
import type { Prices } from "../tiles/prices.ts";
import {
  type Filed,
  headerSchema,
  isFor,
  pricesSchema,
  readOwn,
  type TilesContext,
} from "./tiles-store.ts";

/** All but the cases, which are long and which only the checker needs. */
export const summarySchema = headerSchema.extend({
  bound: z.int().nonnegative(),
  blanksFollowed: z.int(),
  prices: pricesSchema,
});

const caseSchema: z.ZodType<Split | Prices> = z.lazy(() => z.union([splitSchema, pricesSchema]));
const splitSchema = z.strictObject({ word: z.string(), present: caseSchema, absent: caseSchema });

export const certificateSchema = summarySchema.extend({ cases: splitSchema.optional() });

/** The lowest bound on record for exactly this list and bag, with its prices. */
export async function loadBound(
  context: TilesContext,
): Promise<Filed<z.infer<typeof summarySchema>> | null> {
  const files = await readOwn(context, "certificate", summarySchema);
  return files.filter((file) => isFor(context, file)).sort((a, b) => a.bound - b.bound)[0] ?? null;
}

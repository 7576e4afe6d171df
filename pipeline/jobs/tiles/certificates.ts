// The certificates on record. Reading one does not check it; tiles-verify.ts does.
import * as z from "zod";
import { bagKey } from "../../rules/bag.ts";
import type { Split } from "../../tiles/check/certificate.ts";
import type { Prices } from "../../tiles/prices/prices.ts";
import {
  type Filed,
  headerSchema,
  isFor,
  pricesSchema,
  readAll,
  readOwn,
  type TilesContext,
} from "./store.ts";

/** All but the cases, which are long and which only the checker needs. */
export const summarySchema = headerSchema.extend({
  bound: z.int().nonnegative(),
  blanksFollowed: z.int(),
  prices: pricesSchema,
});

const caseSchema: z.ZodType<Split | Prices> = z.lazy(() => z.union([splitSchema, pricesSchema]));
const splitSchema = z.strictObject({ word: z.string(), present: caseSchema, absent: caseSchema });

type Summary = Filed<z.infer<typeof summarySchema>>;

export const certificateSchema = summarySchema.extend({ cases: splitSchema.optional() });

/** The lowest bound on record for exactly this list and bag, with its prices. */
export async function loadBound(context: TilesContext): Promise<Summary | null> {
  const files = await readOwn(context, "certificate", summarySchema);
  return files.filter((file) => isFor(context, file)).sort((a, b) => a.bound - b.bound)[0] ?? null;
}

/**
 * Of the certificates for this bag, that of this list, or else of the list nearest to it in size.
 */
export async function loadNearest(context: TilesContext): Promise<Summary | undefined> {
  const distance = (file: Summary): number =>
    isFor(context, file) ? -1 : Math.abs(file.list.size - context.list.size);
  return (await readAll(context, "certificate", summarySchema))
    .filter((file) => file.bag === bagKey(context.game.bag))
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

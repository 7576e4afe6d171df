import type { Results } from "../../../pipeline/artifacts/schemas.ts";
import { standingOf } from "../../../pipeline/rules/optimal.ts";
import { messages } from "../../messages/messages.ts";

const t = messages("tilesPage");

/** The words that follow the record's score. */
export function describeStanding({ record, bound, comparisons }: Results["tiles"]): string {
  const standing = standingOf(
    record.score,
    bound,
    comparisons.map(({ score }) => score),
  );
  return bound === null || standing === "optimal"
    ? t[standing]()
    : t.standingAndBound({ standing: t[standing](), bound: t.bounded({ bound }) });
}

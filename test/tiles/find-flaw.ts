import { Flaw } from "../../pipeline/tiles/check/certificate.ts";
import { Checker } from "../../pipeline/tiles/check/check.ts";

/** Returns the reason why a certificate does not prove its bound, or null if it does prove it. */
export function findFlaw(game, certificate) {
  try {
    const checker = new Checker(game, certificate);
    checker.checkSome(checker.start(), Infinity);
    return null;
  } catch (error) {
    if (error instanceof Flaw) return error.message;
    throw error;
  }
}

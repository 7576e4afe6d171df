import { SITE } from "../setup.ts";

export type Message = (values?: Record<string, string | number>) => string;

const { game, rules } = SITE;

/** Gives each message the values that all of them may use. */
export function withTerms(section: Record<string, Message>): Record<string, Message> {
  const terms = {
    game,
    size: rules.letters,
    minLength: rules.minLength,
    reuse: String(rules.reuse),
  };
  return Object.fromEntries(
    Object.entries(section).map(([key, message]): [string, Message] => [
      key,
      // Object.assign is much faster than a spread, and a build formats about a million messages.
      (values) => message(values ? Object.assign({}, terms, values) : terms),
    ]),
  );
}

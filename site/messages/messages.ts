// One section of the site's catalog, at build time. In a browser, vite-plugin.mjs takes its place.
import MessageFormat from "@messageformat/core";
import { input } from "../prerender/results.ts";
import { SITE } from "../setup.ts";
import type english from "./en.json";
import { type Message, withTerms } from "./terms.ts";

type Sections = typeof english;

const format = new MessageFormat(SITE.locale, {
  strictPluralKeys: false,
  requireAllArguments: true,
});

export function messages<Name extends keyof Sections>(
  name: Name,
): Record<keyof Sections[Name], Message> {
  const compiled = Object.entries(input.catalog[name]).map(([key, text]) => [
    key,
    format.compile(text),
  ]);
  return withTerms(Object.fromEntries(compiled)) as Record<keyof Sections[Name], Message>;
}

// For the browser, turns each `messages("play")` into the import of a module that holds that section
// as plain functions. So a page loads no parser, and only the sections that its scripts use.
import { readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";

const PREFIX = "virtual:messages/";
const CALL = /\bmessages\("(\w+)"\)/g;

export const compileMessages = {
  name: "compile-messages",
  /** @type {(code: string, id: string, options?: { ssr?: boolean }) => string | null} */
  transform(code, id, { ssr } = {}) {
    const sections = new Set(Array.from(code.matchAll(CALL), ([, section]) => section));
    if (ssr || sections.size === 0 || id.includes("node_modules")) return null;
    const imports = [...sections].map((name) => `import ${name}Messages from "${PREFIX}${name}";`);
    return (
      imports.join("") + code.replace(/import \{ messages \}.*/, "").replace(CALL, "$1Messages")
    );
  },
  /** @type {(id: string) => string | null} */
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
  /** @type {(id: string) => string | null} */
  load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return null;
    const { catalog } = JSON.parse(readFileSync(process.env.WORDPEAK_INPUT ?? "", "utf8"));
    const { locale } = JSON.parse(process.env.WORDPEAK_SITE ?? "");
    const format = new MessageFormat(locale, { strictPluralKeys: false });
    const compiled = compileModule(format, catalog[id.slice(PREFIX.length + 1)]);
    return `import { withTerms } from "/site/messages/terms.ts";
      ${compiled.replace(/^export default/m, "const section =")}
      export default withTerms(section);`;
  },
};

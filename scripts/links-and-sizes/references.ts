// Finds what a file refers to. These are files that our own build wrote, so a few patterns read
// them rightly, and many times faster than a parser would.

export interface Reference {
  url: string;
  /**
   * A link is followed by the reader. A need is fetched whenever the file is, and an option is
   * fetched when a script asks for it.
   */
  kind: "link" | "need" | "option";
}

export interface Scan {
  references: Reference[];
  /** Script and style that `default-src 'self'` would block. */
  inline: string[];
}

/** A script or style tag, or any tag with attributes. It captures the name and the attributes. */
const TAG = /<(script|style|[a-z][\w-]*(?= ))([^>"]*(?:"[^"]*"[^>"]*)*)>/g;
const ATTRIBUTE = / ([\w-]+)="([^"]*)"/g;
const PLAIN_LINK = /^ href="([^"]*)"$/;

export function scanFile(file: string, read: () => Buffer): Scan {
  const matching = (pattern: RegExp, kind: Reference["kind"], text: string): Reference[] =>
    [...text.matchAll(pattern)].map(([, url]) => ({ url, kind }));
  const only = (references: Reference[]): Scan => ({ references, inline: [] });

  if (file.endsWith(".html")) return scanPage(String(read()));
  if (file.endsWith(".css")) return only(matching(/url\("?([^")]+)/g, "need", String(read())));
  if (file.endsWith(".xml")) return only(matching(/<loc>([^<]+)/g, "link", String(read())));
  if (file.endsWith("/manifest.json")) {
    return only(matching(/"path": "([^"]+)"/g, "option", String(read())));
  }
  if (!file.endsWith(".js")) return only([]);
  const script = String(read());
  return only([
    ...matching(/\b(?:from|import)"(\.\/[^"]+)"/g, "need", script),
    ...matching(/\b(?:import|new URL)\("([^"]+\.js)"/g, "option", script),
  ]);
}

function scanPage(html: string): Scan {
  const scan: Scan = { references: [], inline: [] };
  const add = (url: string | undefined, kind: Reference["kind"]): void => {
    if (url !== undefined) scan.references.push({ url: url.replace(/&(amp|#38);/g, "&"), kind });
  };
  for (const [tag, name, rest] of html.matchAll(TAG)) {
    const plainLink = name === "a" && PLAIN_LINK.exec(rest);
    if (plainLink) {
      add(plainLink[1], "link");
      continue;
    }
    const attributes = new Map<string, string>();
    for (const [, key, value] of rest.matchAll(ATTRIBUTE)) attributes.set(key, value);
    const isLink = name === "a" || attributes.get("rel") === "canonical";
    add(attributes.get("href"), isLink ? "link" : "need");
    add(attributes.get("src"), "need");
    add(attributes.get("action"), "link");
    if (attributes.get("property") === "og:image") add(attributes.get("content"), "link");
    if (isInline(name, attributes)) scan.inline.push(tag);
  }
  return scan;
}

function isInline(name: string, attributes: Map<string, string>): boolean {
  if (name === "style" || (name === "script" && !attributes.has("src"))) return true;
  for (const key of attributes.keys()) if (key === "style" || key.startsWith("on")) return true;
  return false;
}

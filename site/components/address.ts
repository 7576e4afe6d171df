// Writes the page's address without passing Safari's limit: it throws after 100 writes in 30 seconds.
// Each write uses up half a second, and the page may run ten seconds ahead of the clock. So ordinary
// use is written at once, and a held key makes about 80 writes in 30 seconds.
const MS_PER_WRITE = 500;
const MS_AHEAD = 10_000;

let usedUntil = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let waiting: { url: string; isNewEntry: boolean } | undefined;

/** `url` is a path and its query. If it must wait, a later call takes its place. */
export function writeAddress(url: string, isNewEntry = false): void {
  waiting = { url, isNewEntry: isNewEntry || Boolean(waiting?.isNewEntry) };
  const wait = usedUntil - MS_AHEAD - performance.now();
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(writeNow, wait);
  else writeNow();
}

function writeNow(): void {
  if (waiting && waiting.url !== location.pathname + location.search) {
    history[waiting.isNewEntry ? "pushState" : "replaceState"](null, "", waiting.url);
    usedUntil = Math.max(usedUntil, performance.now()) + MS_PER_WRITE;
  }
  waiting = undefined;
}

if (globalThis.document) {
  // Back must return to the search that the reader left by a link.
  addEventListener("click", ({ target, defaultPrevented }) => {
    if (!defaultPrevented && (target as Element).closest("a")) writeNow();
  });
  // After Back, a waiting address would overwrite another entry of the history.
  addEventListener("popstate", () => (waiting = undefined));
}

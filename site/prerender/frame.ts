// Astro spends more on each page that it routes than the page's content costs, and there are tens
// of thousands. So it renders their frame once, with slots, and each page is that frame filled in.

/** The content is HTML, and the rest are text. */
export interface PageParts {
  title: string;
  description: string;
  path: string;
  content: string;
}

/** Each is its own name between two private-use characters. */
export const SLOTS: PageParts = {
  title: "\uE000title\uE000",
  description: "\uE000description\uE000",
  path: "\uE000path\uE000",
  content: "\uE000content\uE000",
};

export function frameFiller(frame: string): (parts: PageParts) => string {
  // The even pieces are the frame's text, and the odd ones are the names of its slots.
  const pieces = frame.split(/\uE000(\w+)\uE000/);
  const fill = (parts: PageParts, name: keyof PageParts): string =>
    name === "content"
      ? parts.content
      : parts[name].replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return (parts) =>
    pieces
      .map((piece, index) => (index % 2 ? fill(parts, piece as keyof PageParts) : piece))
      .join("");
}

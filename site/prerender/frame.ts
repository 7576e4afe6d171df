// Astro is too slow to render tens of thousands of pool and puzzle pages. It renders one frame,
// which is a page with slots in place of its title and content, and each page fills in those slots.

/** The content is HTML, and the rest are text. */
export interface SlotValues {
  title: string;
  description: string;
  path: string;
  content: string;
}

/** A slot is marked by its name between two private-use characters, which no real text holds. */
export const SLOTS: SlotValues = {
  title: "\uE000title\uE000",
  description: "\uE000description\uE000",
  path: "\uE000path\uE000",
  content: "\uE000content\uE000",
};

export function frameFiller(frame: string): (values: SlotValues) => string {
  // The even pieces are the frame's text, and the odd ones are the names of its slots.
  const pieces = frame.split(/\uE000(\w+)\uE000/);
  const fill = (values: SlotValues, name: keyof SlotValues): string =>
    name === "content"
      ? values.content
      : values[name].replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return (values) =>
    pieces
      .map((piece, index) => (index % 2 ? fill(values, piece as keyof SlotValues) : piece))
      .join("");
}

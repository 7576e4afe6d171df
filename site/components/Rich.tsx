import { type ComponentChildren, h, type VNode } from "preact";

/** What a tag stands for: the address of a link, or a view of the text inside it. */
type Tags = Record<string, string | ((inside: string) => ComponentChildren)>;

/** Renders a message that has tags. A tag that `tags` lacks becomes `<b>`, except for `<code>`. */
export function Rich({ text, tags = {} }: { text: string; tags?: Tags }): VNode {
  // The parts repeat in threes: plain text, a tag's name, and the text inside that tag. See
  // `expand` in pipeline/files/messages.ts.
  const parts = text.split("\uE001");
  const drawn = parts.map((part, at) => {
    if (at % 3 === 0) return part;
    if (at % 3 === 1) return null;
    const name = parts[at - 1];
    const tag = Object.hasOwn(tags, name) ? tags[name] : undefined;
    if (typeof tag === "function") return tag(part);
    return tag ? <a href={tag}>{part}</a> : h(name === "code" ? name : "b", null, part);
  });
  return <>{drawn}</>;
}

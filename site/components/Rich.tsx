import { type ComponentChildren, h, type VNode } from "preact";

/** What a tag stands for: the address of a link, or a view of the text inside it. */
type Tags = Record<string, string | ((inside: string) => ComponentChildren)>;

/** A message that has tags. Those that are not given, such as `<b>`, are HTML's own. */
export function Rich({ text, tags = {} }: { text: string; tags?: Tags }): VNode {
  // Text, tag and inside come in turn: see `expand` in pipeline/files/messages.ts.
  const parts = text.split("\uE001");
  const drawn = parts.map((part, at) => {
    if (at % 3 < 2) return at % 3 === 0 ? part : null;
    const name = parts[at - 1];
    const tag = Object.hasOwn(tags, name) ? tags[name] : undefined;
    if (typeof tag === "function") return tag(part);
    return tag ? <a href={tag}>{part}</a> : h(name === "code" ? name : "b", null, part);
  });
  return <>{drawn}</>;
}

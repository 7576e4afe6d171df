import type { VNode } from "preact";

/** Shows HTML that our own code wrote, from letters and numbers alone. */
export function Markup({ html, as: Tag }: { html: string; as: "div" | "span" }): VNode {
  return <Tag dangerouslySetInnerHTML={{ __html: html }} />;
}

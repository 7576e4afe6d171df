// The one way in which Preact's views reach a page: drawn ahead in an Island, and brought to life by
// `mount` in the page's script. Astro's own islands need inline script, which our policy forbids.
import { type ComponentChildren, type ComponentType, h, hydrate, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Props are written backward, so that search engines find no masked word to quote. */
const backward = (text: string): string => [...text].reverse().join("");

/** `name` is the key under which the view is mounted. `drawn` stands in for it until then. */
export function Island<Props extends object>(island: {
  name: string;
  view: ComponentType<Props>;
  props?: Props;
  drawn?: ComponentChildren;
}): VNode {
  const { name, view, props = {} as Props, drawn = h(view, props) } = island;
  return (
    <div data-island={name} data-props={backward(JSON.stringify(props))}>
      {drawn}
    </div>
  );
}

export function mount(views: Record<string, ComponentType<never>>): void {
  for (const root of document.querySelectorAll<HTMLElement>("[data-island]")) {
    const { island = "", props = "" } = root.dataset;
    const view = views[island] as ComponentType | undefined;
    if (view) hydrate(h(view, JSON.parse(backward(props))), root);
  }
}

/** False at build time, and for the first drawing in a browser, which must match that one. */
export function useLive(): boolean {
  const [isLive, setLive] = useState(false);
  useLayoutEffect(() => setLive(true), []);
  return isLive;
}

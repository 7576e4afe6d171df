// An island is a Preact view inside a static page. `Island` prerenders it, and `mount` hydrates it
// in the browser. Astro's own islands need an inline script, which our content security policy
// forbids.
import { type ComponentChildren, type ComponentType, h, hydrate, type VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** Props are written backward, so that search engines find no masked word to quote. */
const backward = (text: string): string => [...text].reverse().join("");

/** `name` is the view's key in the call to `mount`. `drawn`, if given, is prerendered in its place. */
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

/** False at build time, and during hydration, which must match the prerendered HTML. Then true. */
export function useLive(): boolean {
  const [isLive, setLive] = useState(false);
  useLayoutEffect(() => setLive(true), []);
  return isLive;
}

/** True once a frame has been painted with `isReady`. What can wait is loaded only then. */
export function usePainted(isReady = true): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(isReady), [isReady]);
  return isPainted;
}

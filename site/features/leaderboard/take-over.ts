import { type ComponentType, h, hydrate } from "preact";

/** Hydrates a leaderboard, with the address's view and whatever the reader has set since. */
export function takeOver<Props>(board: ComponentType<Props & { initial?: URLSearchParams }>): void {
  const root = document.getElementById("leaderboard") as HTMLElement;
  const initial = new URLSearchParams(location.search);
  for (const { name, type, value, checked } of root.querySelectorAll("form input" as "input")) {
    if (type === "checkbox" ? checked : value) initial.set(name, value);
  }
  hydrate(h(board, { ...JSON.parse(root.dataset.props as string), initial }), root);
}

import { hydrate, render } from "preact";
import { Leaderboard } from "./Leaderboard.tsx";
import { readView } from "./view.ts";

const root = document.getElementById("leaderboard") as HTMLElement;
const setup = JSON.parse(root.dataset.setup as string);

// The address comes first, then whatever the reader typed before this script arrived.
const query = new URLSearchParams(location.search);
for (const [name, value] of new FormData(root.querySelector("form") as HTMLFormElement)) {
  query.append(name, String(value));
}

// Hydrating leaves attributes and values as the default view has them, so another view starts over.
const initial = readView(query);
const board = <Leaderboard setup={setup} initial={initial} />;
if (location.search) {
  root.replaceChildren();
  render(board, root);
} else {
  hydrate(board, root);
}

import { hydrate } from "preact";
import { readView } from "../../../pipeline/bee/search/view.ts";
import { Leaderboard } from "./Leaderboard.tsx";

const root = document.getElementById("leaderboard") as HTMLElement;
const setup = JSON.parse(root.dataset.setup as string);

// The address comes first, then whatever the reader typed before this script arrived.
const query = new URLSearchParams(location.search);
for (const [name, value] of new FormData(root.querySelector("form") as HTMLFormElement)) {
  query.append(name, String(value));
}

hydrate(<Leaderboard setup={setup} initial={readView(query)} />, root);

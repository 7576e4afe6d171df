// Brings a pool's or a puzzle's page, rendered ahead, to life.
import { render, type VNode } from "preact";
import { FoldedAnswers } from "./FoldedAnswers.tsx";
import { Play } from "./Play.tsx";
import { readAnswers } from "./read-answers.ts";
import { showPlaces } from "./show-places.ts";

function replace(container: HTMLElement, view: VNode): void {
  // On a slow connection the reader may have unfolded something already.
  const wereOpen = [...container.querySelectorAll("details")].map(({ open }) => open);
  container.replaceChildren();
  render(view, container);
  for (const [index, details] of container.querySelectorAll("details").entries()) {
    details.open = wereOpen[index];
  }
}

const play = document.getElementById("play");
if (play) {
  const { letters = "", center = "" } = play.dataset;
  const hasCommon = document.querySelector(".scores .common") !== null;
  const answers = readAnswers(play);
  replace(play, <Play puzzle={{ letters, center }} answers={answers} hasCommon={hasCommon} live />);
}

const pangrams = document.getElementById("pangrams");
if (pangrams) {
  replace(pangrams, <FoldedAnswers answers={readAnswers(pangrams)} noun="pangram" live />);
}

showPlaces();

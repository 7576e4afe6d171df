// Makes a pool's or a puzzle's view answer to the reader, whether it was rendered ahead or in the
// lookup. The coach, and Preact with it, is fetched only when it is first used.
import type { MarkedAnswer, Puzzle } from "../../../pipeline/rules/bee.ts";
import { honeycombSvg } from "../../components/honeycomb/honeycomb-svg.ts";
import { importWithRetry } from "../../components/loading/retry.ts";
import { PASTED_HINTS, puzzleKey, readStorage, watchStorage } from "../../components/storage.ts";
import { SITE, WORDS_LANG } from "../../setup.ts";
import { answersHtml, toggleDefinition } from "./answers-html.ts";
import { bindTotal, bindWords } from "./coach/fields.ts";
import { unpackAnswers } from "./page-data.ts";
import { showPlaces } from "./show-places.ts";

/** Ends what was started for the view before this one. */
let leaving = new AbortController();

export function activate(view: HTMLElement): void {
  leaving.abort();
  leaving = new AbortController();

  const folded = view.querySelector<HTMLElement>("[data-answers]");
  const answers = unpackAnswers(folded?.dataset.answers ?? "");
  if (folded) activateAnswers(folded, answers);

  const card = view.querySelector<HTMLElement>("#coach");
  if (card) {
    const { letters = "", center = "" } = card.dataset;
    offerCoach(card, { letters, center }, answers, leaving.signal);
    view.querySelector("#answers")?.after(paperButtons({ letters, center }));
  } else folded?.before(oneAtATime(answers));
  showPlaces();
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function activateAnswers(folded: HTMLElement, answers: MarkedAnswer[]): void {
  const list = folded.querySelector("ul") as HTMLElement;
  const offer = "Choose a word for its definition.";
  if (SITE.hasDefinitions) list.before(element("p", { className: "note needs-script" }, offer));
  list.innerHTML = answersHtml(answers, true);
  list.onclick = toggleDefinition;
}

function offerCoach(
  card: HTMLElement,
  puzzle: Puzzle,
  answers: MarkedAnswer[],
  signal: AbortSignal,
): void {
  const ranks = document.getElementById("ranks") as HTMLElement;
  const total = element("input", { inputMode: "numeric", autocomplete: "off" });
  const question = "Know the Times's total points? Type it for exact ranks";
  ranks.after(element("label", { className: "field total" }, question, total));
  const status = card.appendChild(element("p", { className: "coach-status note", role: "status" }));
  const button = card.querySelector("button") as HTMLButtonElement;

  let [isStarted, isAsked] = [false, false];
  const start = async (): Promise<void> => {
    if (isStarted) return;
    isStarted = true;
    const { showCoach } = await importWithRetry(status, "the coach", () => {
      return import("./coach/Coach.tsx");
    });
    if (signal.aborted) return;
    const container = element("div", {});
    button.replaceWith(container);
    signal.addEventListener("abort", showCoach(container, { puzzle, answers, ranks, isAsked }));
  };
  button.disabled = false;
  button.onclick = () => {
    isAsked = true;
    start();
  };

  const keys = ["found", "total", "page", "hints"].map((name) => puzzleKey(puzzle, name));
  const refreshers = [
    bindWords(card.querySelector("textarea") as HTMLTextAreaElement, puzzle),
    bindTotal(total, puzzle),
    () => [...keys, PASTED_HINTS].some(readStorage) && start(),
  ];
  for (const refresh of refreshers) {
    refresh();
    signal.addEventListener("abort", watchStorage(refresh));
  }
}

function paperButtons(puzzle: Puzzle): HTMLElement {
  const download = (): void => {
    const href = URL.createObjectURL(new Blob([honeycombSvg(puzzle)], { type: "image/svg+xml" }));
    element("a", { href, download: `${puzzle.letters}-${puzzle.center}.svg` }).click();
  };
  return element(
    "div",
    { className: "cluster" },
    element("button", { onclick: () => print() }, "Print"),
    element("button", { onclick: download }, "Download the honeycomb"),
  );
}

/** A pool's pangrams, the common and the short first, as they give away the least. */
function oneAtATime(pangrams: MarkedAnswer[]): HTMLElement {
  const order = pangrams
    .filter(({ masked }) => !masked)
    .sort((a, b) => Number(b.common) - Number(a.common) || a.points - b.points);
  const list = element("ul", { className: "words", onclick: toggleDefinition });
  if (WORDS_LANG) list.lang = WORDS_LANG;
  const button = element("button", { hidden: order.length === 0 }, "Reveal one pangram");
  button.onclick = () => {
    list.insertAdjacentHTML("beforeend", answersHtml(order.splice(0, 1), true));
    button.textContent = order.length > 0 ? "Reveal another" : "None left to reveal";
    button.ariaDisabled = String(order.length === 0);
  };
  const revealed = element("div", { ariaLive: "polite" }, list);
  return element("div", { className: "revealed" }, button, revealed);
}

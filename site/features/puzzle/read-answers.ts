import { backward } from "../../shared/masking/masked-word.ts";
import { type MarkedAnswer, markAnswer } from "./answers.ts";

/** The answers of a page rendered ahead, so that it need not carry them twice, or fetch them. */
export function readAnswers(container: Element): MarkedAnswer[] {
  return [...container.querySelectorAll(".words > li")].map((item) => {
    const masked = item.querySelector<HTMLElement>("[data-masked]")?.dataset.masked;
    const word = masked ? backward(masked) : (item.firstChild?.textContent ?? "").trim();
    return markAnswer(word, !item.classList.contains("uncommon"), masked !== undefined);
  });
}

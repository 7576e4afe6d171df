// A place depends on the whole list, so one added word would change nearly every page that held
// one. Pages hold only their scores, and this fills in the places from one shared table.
import { type Placing, placingOf } from "../../../pipeline/rules/places.ts";
import { formatNumber } from "../../../pipeline/rules/wording.ts";
import { fetchArtifact, fetchManifest } from "../../components/loading/fetch-data.ts";
import { loadWithRetry } from "../../components/loading/retry.ts";

export async function showPlaces(): Promise<void> {
  const slots = document.querySelectorAll<HTMLElement>("[data-board][data-score]");
  if (slots.length === 0) return;

  const status = Object.assign(document.createElement("p"), { className: "places-status note" });
  status.setAttribute("role", "status");
  document.querySelector(".scores, .hero.pool")?.after(status);
  const places = await loadWithRetry(status, "the places", async () =>
    fetchArtifact(await fetchManifest(), "places"),
  );
  status.remove();

  for (const slot of slots) {
    const counts = slot.dataset.board === "common" ? places.common : places.full;
    const placing = placingOf(counts, Number(slot.dataset.score));
    if (!placing) continue;
    slot.textContent = slot.matches("td") ? formatNumber(placing.place) : describe(placing);
  }
}

function describe({ place, total, percentile }: Placing): string {
  // Rounded down, so that no puzzle claims to beat them all, itself included.
  const share = Math.floor(percentile * 10) / 10;
  return `Place ${formatNumber(place)} of ${formatNumber(total)}\nPercentile ${share}`;
}

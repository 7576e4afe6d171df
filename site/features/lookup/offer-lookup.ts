// A pool loses its pages when it loses its pangram, and some never had any. Whoever comes to such
// an address can still have it scored.
import { lookupUrl, readBeeUrl } from "../../urls.ts";

const asked = readBeeUrl(location.pathname);
if (asked) {
  const offer = document.getElementById("offer") as HTMLAnchorElement;
  offer.href = lookupUrl(asked.letters, asked.center);
  offer.hidden = false;
}

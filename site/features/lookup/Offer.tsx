// A pool loses its pages when it loses its pangram, and some never had any. Whoever comes to such
// an address can still have it scored.
import type { VNode } from "preact";
import { useLive } from "../../components/Island.tsx";
import { messages } from "../../messages/messages.ts";
import { lookupUrl, readBeeUrl } from "../../urls.ts";

export function Offer(): VNode | null {
  const asked = useLive() ? readBeeUrl(location.pathname) : null;
  return (
    asked && (
      <a id="offer" class="button primary" href={lookupUrl(asked.letters, asked.center)}>
        {messages("lookup").offer()}
      </a>
    )
  );
}

// On the 404 page, offers to look up the letters in the address, as not every pool has a page.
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

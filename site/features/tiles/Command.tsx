import type { VNode } from "preact";
import { useLive } from "../../components/Island.tsx";
import { dataUrl } from "../../urls.ts";

/** The command that checks the result. A build may not know the site's address, but a browser does. */
export function Command({ origin }: { origin: string }): VNode {
  const data = (useLive() ? location.origin : origin) + dataUrl("");
  return (
    <pre dir="ltr">
      <code>{`curl -fO ${data}check.mjs && node check.mjs ${data}`}</code>
    </pre>
  );
}

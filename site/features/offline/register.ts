import { IS_PREVIEW } from "../../components/storage.ts";
import { SITE } from "../../setup.ts";
import { IS_EMBED } from "../play/address.ts";
import workerUrl from "./sw.ts?worker&url";

/** Has the service worker save this build. If the browser refuses, the game only needs a network. */
export function keepForOffline(): void {
  const askWorker = async (): Promise<void> => {
    const { installing, waiting, active } = await navigator.serviceWorker.register(workerUrl);
    (installing ?? waiting ?? active)?.postMessage("save");
  };
  if (SITE.offline && !IS_EMBED && !IS_PREVIEW) askWorker().catch(() => {});
}

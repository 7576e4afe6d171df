import { fetchArtifact, fetchManifest } from "../../components/loading/fetch-data.ts";
import { loadWithRetry } from "../../components/loading/retry.ts";
import { type Catalog, openCatalog } from "../puzzle/catalog.ts";

/** Fetches what it takes to work out any puzzle, and reports on that in `status`. */
export function loadCatalog(status: Element): Promise<Catalog> {
  return loadWithRetry(status, "the words", async () => {
    const manifest = await fetchManifest();
    const [beeWords, masked] = await Promise.all([
      fetchArtifact(manifest, "beeWords"),
      fetchArtifact(manifest, "masked"),
    ]);
    return openCatalog({ ...manifest, beeWords, masked });
  });
}

// Fetches artifacts in a page or a worker. Their names change with their content, so each is
// found through the manifest. Nothing is remembered, so calling again is a true retry.
import type { Artifact, ArtifactName, Manifest } from "../../pipeline/artifacts/schemas.ts";
import { dataUrl } from "../urls.ts";

export async function fetchJson<T>(url: string, init?: RequestInit): Promise<T> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}.`);
  return response.json();
}

export function fetchManifest(): Promise<Manifest> {
  return fetchJson(dataUrl("manifest.json"), { cache: "no-cache" });
}

export function fetchArtifact<Name extends ArtifactName>(
  manifest: Manifest,
  name: Name,
): Promise<Artifact<Name>> {
  return fetchJson(dataUrl(manifest.files[name].path));
}

import type { APIRoute, GetStaticPaths } from "astro";
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { isMasked } from "../../build/is-masked.ts";
import { results } from "../../build/results.ts";
import { buildShards } from "../../shared/definitions/define.ts";

export const getStaticPaths: GetStaticPaths = () =>
  buildShards(unpackWords(results.beeWords.packed).words, isMasked).map((shard, number) => ({
    params: { shard: String(number) },
    // Astro keeps these until the build ends, and one string is far smaller than its objects.
    props: { json: JSON.stringify(shard) },
  }));

export const GET: APIRoute = ({ props }) => new Response(props.json);

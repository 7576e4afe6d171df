import type { APIRoute, GetStaticPaths } from "astro";
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { results } from "../../data/results.ts";
import { buildShards } from "../../definitions/define.ts";
import { isMasked } from "../../masking/is-masked.ts";

export const getStaticPaths: GetStaticPaths = () =>
  buildShards(unpackWords(results.beeWords.packed).words, isMasked).map((shard, number) => ({
    params: { shard: String(number) },
    // Astro keeps these until the build ends, and one string is far smaller than its objects.
    props: { json: JSON.stringify(shard) },
  }));

export const GET: APIRoute = ({ props }) => new Response(props.json);

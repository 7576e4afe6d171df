import type { APIRoute } from "astro";
import { wordNetLicense } from "../../definitions/wordnet.ts";

export const GET: APIRoute = () => new Response(wordNetLicense());

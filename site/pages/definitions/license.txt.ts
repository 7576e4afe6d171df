import type { APIRoute } from "astro";
import { wordNetLicense } from "../../shared/definitions/wordnet.ts";

export const GET: APIRoute = () => new Response(wordNetLicense());

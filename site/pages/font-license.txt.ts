// The font's license asks to travel with every copy of it.
import license from "@fontsource/fraunces/LICENSE?raw";
import type { APIRoute } from "astro";

export const GET: APIRoute = () => new Response(license);

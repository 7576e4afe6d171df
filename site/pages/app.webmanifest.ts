// Lets a reader install the game as an app.
import type { APIRoute } from "astro";
import { input } from "../prerender/results.ts";
import { THEME } from "../prerender/theme.ts";
import { SITE } from "../setup.ts";
import { fileUrl, HOME_URL, PLAY_URL } from "../urls.ts";

/** In pixels, of public/icon.png. */
const OWN_ICON_SIZE = 512;

export const GET: APIRoute = () => {
  const size = input.iconSize ?? OWN_ICON_SIZE;
  return Response.json({
    name: SITE.title,
    lang: SITE.locale,
    start_url: PLAY_URL,
    scope: HOME_URL,
    display: "standalone",
    icons: [
      { src: THEME.icon ?? fileUrl("icon.png"), sizes: `${size}x${size}`, type: "image/png" },
    ],
  });
};

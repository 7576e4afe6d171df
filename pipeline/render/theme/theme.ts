// Reads and checks the files that give a site an editor's own look. See docs/reference/theme.md.
import { resolve } from "node:path";
import { Script } from "node:vm";
import { fileTypeFromBuffer } from "file-type";
import { checkSize } from "../../files/limits.ts";
import { type Decoding, readBytes, readTextFile } from "../../files/text-file.ts";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import type { Settings } from "../../settings/settings.ts";

export interface Theme {
  /** By name, the files that go in the stage's site/theme/. */
  files: Record<string, string | Uint8Array>;
  origins: string[];
}

const LOGO_TYPES = ["png", "jpg", "gif", "webp", "avif"];
const MAX_PICTURE_BYTES = 2 * 2 ** 20;
/** In pixels. Chrome installs no app whose icon is smaller. */
const SMALLEST_APP_ICON = 144;

export async function loadTheme(
  { theme = {}, folder }: Settings,
  decoding: Decoding,
  reporter: Reporter,
): Promise<Theme & { iconSize?: number }> {
  const { logo, icon, css, script, origins = [] } = theme;
  const files: Theme["files"] = {};
  const readPicture = async (path: string, name: string): Promise<Buffer> => {
    const bytes = await readBytes(resolve(folder, path), name);
    checkSize(bytes.length, name, MAX_PICTURE_BYTES);
    return Buffer.from(bytes);
  };
  if (logo) {
    const name = `${logo} (theme.logo)`;
    const bytes = await readPicture(logo, name);
    files[`logo.${await typeOfLogo(bytes, name)}`] = bytes;
  }
  let iconSize: number | undefined;
  if (icon) {
    const name = `${icon} (theme.icon)`;
    const bytes = await readPicture(icon, name);
    iconSize = await measureIcon(bytes, name, reporter);
    files["icon.png"] = bytes;
  }
  if (script) {
    const name = `${script} (theme.script)`;
    const check = (text: string): string => checkScript(text, name);
    files["script.js"] = await readTextFile(resolve(folder, script), name, decoding, check);
  }
  if (css) {
    const { bundleStylesheet } = await import("./stylesheet.ts");
    Object.assign(files, await bundleStylesheet(css, { folder, origins, decoding }));
  }
  return { files, origins, iconSize };
}

async function typeOfLogo(bytes: Buffer, name: string): Promise<string> {
  const type = (await fileTypeFromBuffer(bytes))?.ext ?? "";
  if (LOGO_TYPES.includes(type)) return type;
  // Browsers do not draw an SVG file that lacks its namespace.
  const text = String(bytes);
  if (/<svg\s[^>]*xmlns=/.test(text) && !/<html/i.test(text)) return "svg";
  throw new InputError(`${name} is not a picture that browsers show. Give an SVG, PNG or JPEG.`);
}

async function measureIcon(bytes: Buffer, name: string, reporter: Reporter): Promise<number> {
  if ((await fileTypeFromBuffer(bytes))?.ext !== "png" || !bytes.includes("IEND"))
    throw new InputError(`${name} is not a whole PNG file. Save it as a square PNG.`);
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (width !== height)
    throw new InputError(`${name} is ${width} by ${height} pixels. It must be square.`);
  if (width < SMALLEST_APP_ICON)
    reporter.warn(`${name} is too small for an installed app. Give one of 512 by 512 pixels.`);
  return width;
}

/** The script is only parsed here, and never run. */
function checkScript(text: string, name: string): string {
  try {
    new Script(text, { filename: "script" });
    return text;
  } catch (error) {
    const { message, stack } = error as Error;
    throw new InputError(
      `${name}, line ${stack?.match(/^script:(\d+)/)?.[1]}: ${message}. ` +
        "The file must hold only JavaScript, with no <script> tag and no import statement.",
    );
  }
}

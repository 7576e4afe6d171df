// Gathers an editor's stylesheet with the stylesheets, fonts and pictures that it names. Vite would
// pass over a file that is missing, and browsers over an address that the policy forbids.
import { basename, relative, resolve } from "node:path";
import { type BuildFailure, build, type Message, type Plugin } from "esbuild";
import { type Decoding, readBytes, readTextFile } from "../../files/text-file.ts";
import { InputError } from "../../rules/input-error.ts";
import type { Theme } from "./theme.ts";

const FONT_OR_PICTURE = /\.(woff2?|ttf|otf|eot|svg|png|jpe?g|gif|webp|avif)$/i;

interface Context {
  /** The folder of the settings. */
  folder: string;
  origins: string[];
  decoding: Decoding;
}

export async function bundleStylesheet(path: string, context: Context): Promise<Theme["files"]> {
  const { folder } = context;
  const name = `${path} (theme.css)`;
  await readBytes(resolve(folder, path), name);
  if (!/\.css$/i.test(path)) throw new InputError(`${name} is not a .css file.`);
  const refuse = ({ location, text }: Message): never => {
    const place = location ? `${location.file} (theme.css), line ${location.line}` : name;
    throw new InputError(`${place}: ${text.replace(/\.?$/, ".")}`);
  };
  const { outputFiles, warnings } = await build({
    absWorkingDir: folder,
    entryPoints: { theme: resolve(folder, path) },
    bundle: true,
    outdir: "theme",
    assetNames: "asset-[hash]",
    write: false,
    logLevel: "silent",
    plugins: [readNamedFiles(context)],
  }).catch(({ errors }: BuildFailure) => refuse(errors[0]));
  warnings.filter(({ id }) => id === "css-syntax-error").forEach(refuse);
  return Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.contents]));
}

function readNamedFiles({ folder, origins, decoding }: Context): Plugin {
  const fail = (text: string): { errors: { text: string }[] } => ({ errors: [{ text }] });
  return {
    name: "theme",
    setup(bundler) {
      bundler.onResolve({ filter: /^(\w+:|\/)/ }, ({ path, kind }) => {
        if (kind === "entry-point") return null;
        if (path.startsWith("data:"))
          return fail("The site's policy forbids data: addresses. Save that one as a file");
        const { origin } = new URL(path, "https://own.invalid");
        const isAllowed = /^\/[^/]/.test(path) || origins.some((one) => covers(one, origin));
        return isAllowed ? { external: true } : fail(`Add "${origin}" to theme.origins`);
      });
      bundler.onLoad({ filter: /./ }, async ({ path }) => {
        const name = relative(folder, path);
        if (FONT_OR_PICTURE.test(path))
          return { loader: "file", contents: await readBytes(path, name) };
        if (!/\.css$/i.test(path)) return fail(`${name} is not a stylesheet, a font or a picture`);
        return { loader: "css", contents: await readTextFile(path, name, decoding, String) };
      });
    },
  };
}

function covers(allowed: string, origin: string): boolean {
  const [start, end] = allowed.split("*");
  return end ? origin.startsWith(start) && origin.endsWith(end) : origin === allowed;
}

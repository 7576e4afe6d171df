// Files that people mistake for word lists. Each is refused by name, with a remedy.
import { InputError } from "../rules/input-error.ts";

type Formats = [pattern: RegExp, description: string][];

/** The patterns test the usual extension for the content, and not the file's own name. */
const BINARY: Formats = [
  [/^(xl|ods|numbers)/, "a spreadsheet. Save the sheet as CSV"],
  [/^(do[ct]|odt|pages|pdf)/, "a document. Save it as plain text"],
  [/^cfb$/, "an old Excel spreadsheet or Word document. Save it as CSV or plain text"],
  [/^(zip|tar|bz2|xz|zst|7z|rar)$/, "a $1 archive. Unpack it, or save a spreadsheet as CSV"],
  [/^(.+)$/, "binary data ($1). Name a text, CSV or JSON file"],
];

const TEXT: Formats = [
  [/^(%PDF-|\{\\rtf)/, "a PDF or RTF document, not a word list. Save it as plain text"],
  [
    /^(<.*)?<(!doctype html|html|head|body|meta|title|script|div|table|pre|h1|p|ul)[\s>]/is,
    "a web page, not a word list. Download the raw file, not the page that shows it",
  ],
  [/^<(\?xml|!--|[\w:]+[\s>].*<\/)/s, "XML, not a word list. Export the words as text or CSV"],
  [
    /^\{\s*"(error|message)"\s*:\s*(\{\s*"(code|message)|"[A-Z\d]).{0,300}$/s,
    "a server's error message, not a word list. Check the address, and download it again",
  ],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer, not the list itself. Run "git lfs pull"'],
  [/^.{1,99}=\s*["'].*["']\.split\(/, "a script that splits a string. Save the words as text"],
  [
    /^(SET (UTF|ISO|KOI)\S+|[PS]FX\s+\S+\s+[YN]\s+\d+)\s*$/m,
    "a Hunspell affix file. Name its .dic file",
  ],
];

export async function refuseByType(bytes: Uint8Array, name: string): Promise<void> {
  const { fileTypeFromBuffer } = await import("file-type");
  const type = (await fileTypeFromBuffer(bytes).catch(() => null))?.ext ?? "";
  const description = BINARY.find(([pattern]) => pattern.test(type))?.[1];
  if (description) throw new InputError(`${name} is ${description.replace("$1", type)}.`);
}

export function refuseOtherText(text: string, name: string): void {
  const head = text.trimStart().slice(0, 8192);
  const description = TEXT.find(([pattern]) => pattern.test(head))?.[1];
  if (description) throw new InputError(`${name} is ${description}.`);
}

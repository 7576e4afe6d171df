// Hunspell's .aff file, and the words that its rules make of a stem. A word is a stem with up to one
// prefix and two suffixes, each allowed by a flag of the stem or of another affix.

import { decode } from "../files/decode.ts";
import { readBytes } from "../files/text-file.ts";
import { InputError } from "../rules/input-error.ts";

interface Affix {
  /** Whether it may stand with an affix at the word's other end. */
  crosses: boolean;
  strip: string;
  add: string;
  condition: RegExp;
  /** The flags of the further affixes that it allows. */
  flags: string[];
}

export async function encodingOf(affixFile: string): Promise<string | undefined> {
  const text = Buffer.from(await readBytes(affixFile)).toString("latin1");
  return text.match(/^\W*SET\s+(?:microsoft-)?(\S+)/m)?.[1];
}

export async function readAffixes(affixFile: string, encoding = "iso-8859-1"): Promise<Affixes> {
  const bytes = await readBytes(affixFile);
  // Some have comments, or flags, that are not in the encoding which they declare.
  return new Affixes(decode(bytes, encoding)?.text ?? Buffer.from(bytes).toString());
}

export class Affixes {
  private readonly lines: string[][];
  private readonly style: string | undefined;
  private readonly aliases: string[];
  private readonly prefixes: Map<string, Affix[]>;
  private readonly suffixes: Map<string, Affix[]>;
  private readonly marks: Record<"needsAffix" | "circumfix" | "compound" | "forbidden", string>;

  constructor(text: string) {
    this.lines = text.split(/\r\n?|\n/).map((line) => line.trim().split(/[ \t]+/));
    [this.style] = this.valuesOf("FLAG");
    this.aliases = this.valuesOf("AF");
    this.prefixes = this.readRules("PFX");
    this.suffixes = this.readRules("SFX");
    this.marks = {
      needsAffix: this.valuesOf("NEEDAFFIX|PSEUDOROOT")[0],
      circumfix: this.valuesOf("CIRCUMFIX")[0],
      compound: this.valuesOf("ONLYINCOMPOUND")[0],
      forbidden: this.valuesOf("FORBIDDENWORD")[0],
    };
  }

  /** The stem's forms that can stand alone. The dictionary may mark them all as forbidden. */
  formsOf(stem: string, written: string): { forms: string[]; areForbidden: boolean } {
    const flags = this.readFlags(written);
    const forms = new Set<string>();
    const offer = (word: string, suffixes: Affix[], prefix?: Affix): void => {
      if (this.standsAlone(flags, suffixes, prefix)) forms.add(word);
    };
    const own = allowedBy(flags, this.prefixes);
    for (const [word, suffixes] of this.withSuffixes(stem, flags)) {
      offer(word, suffixes);
      const brought = suffixes.flatMap((suffix) => allowedBy(suffix.flags, this.prefixes));
      for (const prefix of own.concat(brought)) {
        if (fits(prefix, word, suffixes)) offer(prefixed(word, prefix), suffixes, prefix);
      }
    }
    for (const prefix of own) {
      for (const [word, suffixes] of this.withSuffixes(stem, prefix.flags)) {
        if (fits(prefix, word, suffixes)) offer(prefixed(word, prefix), suffixes, prefix);
      }
    }
    return { forms: [...forms], areForbidden: flags.includes(this.marks.forbidden) };
  }

  private *withSuffixes(
    word: string,
    flags: string[],
    used: Affix[] = [],
  ): Generator<[string, Affix[]]> {
    yield [word, used];
    for (const suffix of used.length < 2 ? allowedBy(flags, this.suffixes) : []) {
      const { strip, add, condition } = suffix;
      if (word.length <= strip.length || !word.endsWith(strip) || !condition.test(word)) continue;
      const longer = word.slice(0, word.length - strip.length) + add;
      yield* this.withSuffixes(longer, suffix.flags, [...used, suffix]);
    }
  }

  /** A circumfix is a prefix and a suffix that come only together. */
  private standsAlone(flags: string[], suffixes: Affix[], prefix?: Affix): boolean {
    const { needsAffix, circumfix, compound } = this.marks;
    const affixes = (prefix ? [prefix, ...suffixes] : suffixes).map((affix) => affix.flags);
    const isHalf = (affix?: Affix): boolean => affix?.flags.includes(circumfix) ?? false;
    return (
      ![flags, ...affixes].some((own) => own.includes(compound)) &&
      (affixes.length > 0 ? affixes : [flags]).some((own) => !own.includes(needsAffix)) &&
      isHalf(prefix) === suffixes.some(isHalf)
    );
  }

  private valuesOf(name: string): string[] {
    const pattern = new RegExp(`^(${name})$`);
    return this.lines.filter(([first]) => pattern.test(first)).map(([, value]) => value);
  }

  private readFlags(written: string): string[] {
    // The first AF line is their count, so an alias's number is its index.
    const text = this.aliases.length > 0 ? (this.aliases[Number(written) || -1] ?? "") : written;
    return text.match(this.style === "num" ? /\d+/g : this.style === "long" ? /../gu : /./gu) ?? [];
  }

  /** Each flag has a line of headings, and then one for each of its rules. */
  private readRules(kind: string): Map<string, Affix[]> {
    const rules = new Map<string, Affix[]>();
    const crossing = new Set<string>();
    for (const line of this.lines.filter(([first]) => first === kind)) {
      const [, flag, strip = "", added = "", condition = "."] = line;
      const known = rules.get(flag);
      if (!known) rules.set(flag, []);
      if (/^[YN] \d+$/.test(`${strip} ${added}`)) {
        if (strip === "Y") crossing.add(flag);
        continue;
      }
      const [add, flags = ""] = added.split("/");
      known?.push({
        crosses: crossing.has(flag),
        strip: strip === "0" ? "" : strip,
        add: add === "0" ? "" : add,
        condition: readCondition(condition, kind, line),
        flags: this.readFlags(flags),
      });
    }
    return rules;
  }
}

/** A condition is like a regular expression in which only the dot and [ ] are special. */
function readCondition(text: string, kind: string, line: string[]): RegExp {
  const pattern = text.replace(/[\\$*+?(){}|-]/g, "\\$&");
  try {
    return new RegExp(kind === "PFX" ? `^${pattern}` : `${pattern}$`);
  } catch {
    throw new InputError(
      `The .aff file has a broken rule: "${line.join(" ")}". Check its [ and ].`,
    );
  }
}

function allowedBy(flags: string[], rules: Map<string, Affix[]>): Affix[] {
  return flags.flatMap((flag) => rules.get(flag) ?? []);
}

function fits({ strip, condition, crosses }: Affix, word: string, suffixes: Affix[]): boolean {
  const mayCross = suffixes.every((suffix) => crosses && suffix.crosses);
  return mayCross && word.length > strip.length && word.startsWith(strip) && condition.test(word);
}

function prefixed(word: string, { strip, add }: Affix): string {
  return add + word.slice(strip.length);
}

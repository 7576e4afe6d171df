// Words that a puzzle should never ask for. They come from the package naughty-words, less the
// English ones that the package cuss rates as harmless.
import { createRequire } from "node:module";
import { cuss } from "cuss";
import { UNKNOWN_LANGUAGE } from "../language.ts";
import { formsOf } from "./forms.ts";

/** Model-labelled: what those lists lack, mostly the relatives of words that they have. */
const MORE: Record<string, string> = {
  en: `anally apeshit arse arsehole asshat asswipe ballsy batshit bastardly bazoom bitchery bitchy
    bollix bollock boobie bugger buggery bullshitter chickenshit clitoral clitoric clitorides cocksucker
    cocktease coital coition coitus crap crapola crapper crappy cunnilinctus dammit dickhead dildoe dipshit
    dumbass ejaculate ejaculator fart fatso fellate fellation fellator fellatrix fornicate fornicator
    frig fucker fuckhead fuckup fuckwit gangbanger goddam goddammit goddamn handjob hardon horseshit
    hussy jackoff jerkoff jism jissom jizz lardass masturbator masturbatory minge molest molester
    motherfucking nookie nooky orgasmic paedophile pederast pederasty pedophilia penes penial penile
    pimp piss pisser poofy poontang pornographer pornographic porny prick quim raper schlong scrota
    scrotal scrotum semina shag shat shitbag shitface shithead shithole shithouse shitless shitlist
    shitload shitter skank slattern slutty smartass smutty sodomist sodomite spaz testicle tittie turd
    vaginae vaginal vulvae vulval vulvar wanker whorehouse whoremaster whoremonger whoreson`,
  de: `ärsche arschlöcher beschissen bordell fickerei furz furzen geil hoden kotze kotzen mösen pisse
    puff scheiß scheißen scheißer schwänze sperma titte tunte vagina vergewaltigen wichserei zigeuner`,
  es: "cagar cagada chingar cojón cojones coñazo joder mamón ojete pene polla putada puto teta tortillera vagina violar zorra",
  fr: "bougnoule chiant couille couillon enculer négresse nichon niquer pénis pétasse pisse sodomie sperme suceuse vagin viol violer youpin",
};

/** With their forms. A language that is not known gets every language's. */
export function rudeWordsOf(language: string): string[] {
  const lists: Record<string, string[]> = createRequire(import.meta.url)("naughty-words");
  const wanted = language
    .toLowerCase()
    .split("-")[0]
    .replace(/^n[bn]$/, "no");
  return Object.entries(lists)
    .filter(([code]) => language === UNKNOWN_LANGUAGE || code.split("-")[0] === wanted)
    .flatMap(([code, entries]) =>
      [...entries, ...(MORE[code]?.split(/\s+/) ?? [])]
        .map((entry) => entry.toLowerCase())
        .filter((entry) => code !== "en" || cuss[entry] !== 0)
        .flatMap((entry) => formsOf(entry.replace(/[ -]/g, ""), code)),
    );
}

// The pages that are made from the manual. They are in English on every site.
import { TILES_URL } from "../../urls.ts";

export const METHOD_URL = `${TILES_URL}method/`;
export const CERTIFICATE_URL = `${TILES_URL}certificate/`;

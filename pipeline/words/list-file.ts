export { readBytes as readListFile, STANDARD_INPUT } from "./text-file.ts";

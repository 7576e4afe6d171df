// The parts of the game that are loaded once it is playable.
export { keepForOffline } from "../../offline/register.ts";
export { Archive } from "./Archive.tsx";
export { Backup } from "./Backup.tsx";
export { FoundWords } from "./FoundWords.tsx";
export { GameHints, Help } from "./Help.tsx";
export { Result } from "./Result.tsx";
export { Statistics } from "./Statistics.tsx";

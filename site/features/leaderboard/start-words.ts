import { takeOver } from "./take-over.ts";
import { WordLeaderboard } from "./WordLeaderboard.tsx";

takeOver(WordLeaderboard);

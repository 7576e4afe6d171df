import { Leaderboard } from "./Leaderboard.tsx";
import { takeOver } from "./take-over.ts";

takeOver(Leaderboard);

import type { PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import type { Line } from "../../../pipeline/bee/search/boards.ts";
import type { Page } from "../../../pipeline/bee/search/pages.ts";

/** What the leaderboard knows before its worker has started. */
export interface Setup {
  /** The default view's first page. */
  first: Page<Line>;
  /** The letters that standard pools leave out. */
  exclude: string;
  hasCommon: boolean;
  limit: PageLimit;
}

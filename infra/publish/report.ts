import { counted, formatNumber } from "../../pipeline/rules/wording.ts";
import type { PublishPlan } from "./plan.ts";
import { describeTarget, type Target } from "./target.ts";

export function countPlan(plan: PublishPlan): {
  uploaded: number;
  unchanged: number;
  deleted: number;
} {
  return {
    uploaded: plan.uploads.flat().length,
    unchanged: plan.unchanged.length,
    deleted: plan.deletions.flat().length,
  };
}

/** A dry run lists each step, in order, before the totals. */
export function describePlan(plan: PublishPlan, target: Target, dryRun = false): string {
  const { uploaded, unchanged, deleted } = countPlan(plan);
  const bytes = plan.uploads.flat().reduce((sum, file) => sum + file.bytes, 0);
  const size = uploaded > 0 ? ` (${describeSize(bytes)})` : "";
  const [upload, prune] = dryRun ? ["Would upload", "delete"] : ["Uploaded", "deleted"];
  const totals = [
    `${upload} ${counted(uploaded, "file")}${size} to ${describeTarget(target)} ` +
      `and ${prune} ${formatNumber(deleted)}; ${formatNumber(unchanged)} unchanged.`,
  ];
  if (plan.retiring.length > 0) {
    totals.push(
      `${counted(plan.retiring.length, "old file")} will stay until the publish after this.`,
    );
  }
  if (!dryRun) return totals.join("\n");
  return [
    ...plan.uploads
      .flat()
      .map(({ path, replaces }) => `${replaces ? "replace" : "add    "} ${path}`),
    ...plan.deletions.flat().map((path) => `delete  ${path}`),
    ...plan.retiring.map(({ path }) => `retire  ${path}`),
    ...totals,
  ].join("\n");
}

function describeSize(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ["kB", 1e3] : ["MB", 1e6];
  return `${formatNumber(Math.ceil(bytes / size))} ${unit}`;
}

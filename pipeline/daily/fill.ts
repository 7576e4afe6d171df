// Decides which days get a new row. A puzzle stays up until the next row, so a new row could change
// days that readers have already played. The plan makes sure that none does.
import { formatDay } from "../rules/days.ts";
import { InputError } from "../rules/input-error.ts";
import { firstUncovered, LONGEST_SPAN, spanOn, spansOf, usualInterval } from "./spans.ts";

export interface FillRequest {
  /** The first day. If absent, the fill goes on where the schedule ends. */
  from?: number;
  /** How many days to cover. */
  days: number;
  /** How many days each puzzle stays up. If absent, it follows the rows so far. */
  every?: number;
}

interface Clock {
  today: number;
  /** The last day that has begun anywhere. It may be tomorrow. */
  lastBegun: number;
}

interface FillPlan {
  /** Days that began with no row. Each gets a row for the automatic puzzle that it had. */
  lapsed: number[];
  /** Days that get a newly chosen puzzle. */
  open: number[];
}

/** `scheduledDays` are the days of the rows so far, in order. */
export function planFill(scheduledDays: number[], request: FillRequest, clock: Clock): FillPlan {
  const { from } = request;
  const spans = spansOf(scheduledDays);
  const start =
    from ?? (scheduledDays.length === 0 ? clock.today : firstUncovered(spans, clock.lastBegun + 1));
  const previous = spans.findLast(({ day }) => day < start);
  // A row that the editor puts far ahead has no effect on the days before it.
  const isFarAhead = from !== undefined && previous && from - previous.day > LONGEST_SPAN;
  const lapsed =
    previous && !isFarAhead ? range(previous.until, Math.min(start, clock.lastBegun + 1)) : [];
  const open = findOpenDays(scheduledDays, lapsed, start, request, clock);
  checkBegunDays(scheduledDays, [...lapsed, ...open], clock);
  return { lapsed, open };
}

function findOpenDays(
  scheduledDays: number[],
  lapsed: number[],
  start: number,
  { from, days, every: asked }: FillRequest,
  { lastBegun }: Clock,
): number[] {
  const spans = spansOf(scheduledDays);
  const earlier = scheduledDays.filter((day) => day < start);
  const every = asked ?? usualInterval(earlier.length > 1 ? earlier : scheduledDays);
  // With a first day of her own, the editor may cut short a puzzle's days that have not begun.
  const isOpen = (day: number): boolean =>
    from !== undefined && day > lastBegun ? !scheduledDays.includes(day) : !spanOn(spans, day);
  const open = range(start, start + days, every).filter(isOpen);
  if (open.length === 0) return [];

  // The last puzzle stays up as long as the one before it, so a lone weekly puzzle needs a second.
  let last = open[open.length - 1];
  const next = scheduledDays.find((day) => day > last) ?? Infinity;
  const { until } = spanOn(spansOf(sorted([...scheduledDays, ...lapsed, ...open])), last) ?? {
    until: last,
  };
  if (until < Math.min(last + every, next)) {
    last += every;
    open.push(last);
  }
  // The last puzzle would stay up until a row that is near, so the fill goes on up to that row.
  const isNextRowNear = from === undefined && next - last <= LONGEST_SPAN;
  return isNextRowNear ? open.concat(range(last + every, next, every)) : open;
}

/** Refuses a fill that changes a day that has begun. Only a fill from a past day can do that. */
function checkBegunDays(scheduledDays: number[], added: number[], { lastBegun }: Clock): void {
  const after = new Map(
    spansOf(sorted([...scheduledDays, ...added])).map(({ day, until }) => [day, until]),
  );
  for (const { day, until } of spansOf(scheduledDays)) {
    const newUntil = after.get(day) as number;
    if (newUntil < until && newUntil <= lastBegun) {
      throw new InputError(
        `This fill would end the puzzle of ${formatDay(day)} early, and so change ` +
          `${formatDay(newUntil)}, which has begun. Give a later day with --from.`,
      );
    }
  }
}

/** From `start` up to `end`, which is left out. */
function range(start: number, end: number, step = 1): number[] {
  return Array.from({ length: Math.ceil((end - start) / step) }, (_, at) => start + at * step);
}

function sorted(days: number[]): number[] {
  return days.sort((a, b) => a - b);
}

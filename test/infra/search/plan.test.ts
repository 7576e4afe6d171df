import { expect, test } from "vitest";
import { makePlan } from "../../../infra/search/plan.ts";

test.each([
  [{}, { workers: 10, rounds: 3, seconds: 240 }],
  [{ rounds: 5 }, { rounds: 5, seconds: 240 }],
  [{ seconds: 60 }, { rounds: 3, seconds: 20 }],
  [{ seconds: 1000 }, { rounds: 5, seconds: 200 }],
  [
    { steps: 1000, rounds: 4, workers: 2 },
    { workers: 2, rounds: 4, steps: 250 },
  ],
  [{ steps: 1e9 }, { rounds: 10, steps: 1e8 }],
])("the work of %j is split into rounds that fit a Lambda", (request, plan) => {
  expect(makePlan(request)).toMatchObject(plan);
});

test.each([
  [{ seconds: 1000, rounds: 2 }, "Give fewer --seconds, or --rounds 5."],
  [{ steps: 1e12 }, "Give fewer --steps, or more --workers."],
])("%j does not fit, and is told what would", (request, remedy) => {
  expect(() => makePlan(request)).toThrow(remedy);
});

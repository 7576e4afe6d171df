import { expect, test } from "vitest";
import { readDates } from "../../pipeline/daily/dates.ts";
import { formatDay } from "../../pipeline/rules/days.ts";

const read = (...cells) =>
  readDates(cells, ["en", "de", "es", "fr"]).map((days) => days.map(formatDay).join(" or "));

test.for([
  "2027-03-17",
  "2027/3/17",
  "20270317",
  "17.03.2027",
  "17.3.27",
  "3/17/2027",
  "3/17/27",
  "17/03/2027 00:00",
  "2027-03-17T00:00:00Z",
  "17-Mar-27",
  "March 17, 2027",
  "Wednesday, March 17th 2027",
  "Mittwoch, 17. März 2027",
  "17. Mrz 27",
  "17 de marzo de 2027",
  "17 mars 2027",
  "46463",
])("%s is the 17th of March", (cell) => {
  expect(read(cell)).toEqual(["2027-03-17"]);
});

test("a date that could be two days is both, unless another row settles the order", () => {
  expect(read("01/02/2027", "2027-01-20")).toEqual(["2027-02-01 or 2027-01-02", "2027-01-20"]);
  expect(read("01/02/2027", "13/02/2027")).toEqual(["2027-02-01", "2027-02-13"]);
  expect(read("01/02/2027", "01/13/2027")).toEqual(["2027-01-02", "2027-01-13"]);
  expect(read("01/02/2027", "01/13/2027", "13/01/2027")[0]).toContain(" or ");
});

test("a date with dots is day first, and settles nothing for the other rows", () => {
  expect(read("04.01.2031", "4. 1. 31", "01.13.2031")).toEqual(["2031-01-04", "2031-01-04", ""]);
  expect(read("13.02.2027", "01/02/2027")[1]).toContain(" or ");
});

test.for(["14/1/2574", "2027-02-30", "17 March", "soon", "", "13/13/2027"])(
  "%j is no day",
  (cell) => {
    expect(read(cell)).toEqual([""]);
  },
);

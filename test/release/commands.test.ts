import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal, runJson, start, succeed } from "../support/cli.ts";
import { allRecorded, atLeast, between, copyOf, kept, recorded, release } from "./release.ts";

const ROW = { row: expect.any(String), score: expect.any(Number) };

/** A side of a diff that is a list gets its row from a search, which may come to do better. */
function withAnyRows(diff) {
  const side = ({ tiles, ...rest }) => ({
    ...rest,
    tiles: { ...ROW, bound: expect.toBeOneOf([tiles.bound, expect.any(Number)]) },
  });
  const tileWords = { added: expect.any(Array), removed: expect.any(Array) };
  return { ...diff, old: side(diff.old), new: side(diff.new), tileWords };
}

/** A total that is only a guess may come to be a better one, and the figures that follow from it. */
function withAnyGuess({ found, likely, left }) {
  const [points, name] = [expect.any(Number), expect.any(String)];
  return {
    found,
    likely,
    total: points,
    rank: name,
    next: { name, points },
    left: { ...left, points },
  };
}

test.for(allRecorded("answers/commands.json"))(
  "in $folder, $command gives all the JSON that it gave",
  async ({ from, folder, command, json }) => {
    const searches = command.startsWith("diff") && json.changed;
    const guesses = command.startsWith("hints") && !command.includes("--grid");
    expect(await runJson(command.split(" "), { cwd: from.copyOf(folder) })).toMatchObject(
      searches ? withAnyRows(kept(json)) : guesses ? withAnyGuess(json) : kept(json),
    );
  },
);

/** Flags that the release had and this version lacks. CHANGELOG.md gives the upgrade steps. */
const WITHDRAWN = ["--cloud", "--workers <", "--rounds <", "--max-cost <"];

test.for(allRecorded("answers/flags.json"))(
  "$command still has its flags",
  async ({ command, flags }) => {
    const { stdout } = await succeed([...command.split(" ").filter(Boolean), "--help"]);
    const offered = [...stdout.matchAll(/^ +((?:-[\w-]+(?:, )?)+)( [<[])?/gm)].flatMap(
      ([, names, value]) =>
        names.split(", ").map((name) => (value && name.startsWith("--") ? `${name} <` : name)),
    );
    expect([...offered, ...WITHDRAWN]).toEqual(expect.arrayContaining(flags));
  },
);

test("words --list prints one word a line, from standard input too", async () => {
  const { stdout } = await succeed(["words", "--list", "--words", "-"], { input: "rate\nat\n" });
  expect(stdout).toBe("at\nrate\n");
});

test("the embedded list keeps its name", async () => {
  const { score } = await runJson(["score", "aeginrt", "--center", "r", "--words", "scowl"]);
  expect(score).toBeGreaterThan(1000);
});

test("bad input exits with 2, and says why on standard error", async () => {
  expect(await refusal(["score", "abc", "--json"], { cwd: copyOf("project") })).not.toBe("");
});

test.for([
  "--steps 2000 --seed 1 --fresh --threads 1 --save --method full",
  "--steps 2000 --method anneal",
  "--method greedy",
  "--seconds 0.5",
])("tiles search %s gives a full row and its score", async (flags) => {
  const cwd = copyOf("project");
  const { row, score } = await runJson(["tiles", "search", ...flags.split(" ")], { cwd });
  expect(await runJson(["tiles", "score", row], { cwd })).toMatchObject({ row, score, unused: "" });
});

test.for([
  ["release", "project", "proofs/record-96e7092b7ec9.json"],
  ["release-ba7d78e", "project", "proofs/record-96e7092b7ec9.json"],
  ["release-9bb7815", "parts-project", "records/record-6829521ebbe9.json"],
])("tiles search --replay finds the row that %s recorded", async ([name, folder, file]) => {
  const from = release(name);
  const { row, score } = from.recorded(join(folder, file));
  const replayed = await runJson(["tiles", "search", "--replay"], { cwd: from.copyOf(folder) });
  expect(replayed).toEqual({ row, score });
});

test("a new search and proof lose nothing of the old record and certificate", async () => {
  const cwd = copyOf("project");
  const { score, bound } = recorded("answers/commands.json").find(
    ({ command }) => command === "tiles verify",
  ).json;
  await succeed("tiles search --method anneal --steps 1 --fresh --save".split(" "), { cwd });
  expect(await runJson("tiles bound --splits 1 --seconds 60".split(" "), { cwd })).toMatchObject({
    bound: atLeast(score),
  });
  expect(await runJson(["tiles", "verify"], { cwd })).toMatchObject({
    score: between(score, bound),
    bound: between(score, bound),
  });
});

test("start takes --pages and --port, and replaces the old site", async () => {
  const cwd = copyOf("project");
  cpSync(join(cwd, "../site"), join(cwd, "out/site"), { recursive: true });
  const { child, output, done } = start(["start", "--pages", "2", "--port", "0"], { cwd });
  try {
    const url = await new Promise((resolve, reject) => {
      child.stdout.on("data", () => {
        const address = /http:\/\/[\w.]+:\d+\//.exec(output.stdout);
        if (address) resolve(address[0]);
      });
      done.then(({ stderr }) => reject(new Error(stderr)));
    });
    expect((await fetch(`${url}bee/aeginrt/t/`)).status).toBe(200);
  } finally {
    child.kill();
    await done;
  }
});

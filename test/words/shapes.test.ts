import { describe, expect, test } from "vitest";
import { read, wordsOf } from "./read.ts";

const WORDS = ["amalgam", "game", "glam"];

describe("a list gives its words and nothing else", () => {
  test.each(
    Object.entries({
      "with old Mac line ends": "game\rglam\ramalgam\r",
      "with the end mark of DOS": "game\r\nglam\r\namalgam\r\n\x1a",
      "with Unicode line ends": "game\u2028glam\u0085amalgam",
      "with stray spaces of every kind": "\u00a0game \n\tglam\u3000\namalgam\t\t",
      "with invisible characters": "game\u200b\n\ufeffglam\namal\u00adgam",
      "with comments of several kinds": "// ours\n; old\ngame // fun, short\nglam\t# new\namalgam",
      "with a comment on every line": "game # fun, short\nglam # new, chic\namalgam # old, long",
      "with quotes": "\"game\"\n'glam'\n“amalgam”",
      "with a comma after each word": '"game",\n"glam",\n"amalgam"',
      "indented with tabs": "\tgame\n\tglam\namalgam",
      numbered: "1. game\n2) glam\n3.amalgam",
      "with bullets": "# Ours\n- game\n* glam\n• amalgam",
      "in YAML": "---\nwords:\n  - game\n  - glam\n  - amalgam",
      "counted by uniq": "   9120 game\n    877 glam\n     41 amalgam",
      "with thousands separators after": "game 9,120\nglam 1,877\namalgam 1,000,041",
      "with thousands separators before": "9,120 game\n1,877 glam\n41 amalgam",
      "with a rank, a count and a header":
        "rank word count\n1 game 9 120\n2 glam 0.5%\n3 amalgam 1e-5",
      "with counts in brackets": "game (12)\nglam (3)\namalgam (1)",
      "with counts and a phrase": "game 12\nice cream 9\nglam 3\namalgam 1",
      "with counts first and a phrase": "12 game\n9 ice cream\n3 glam\n1 amalgam",
      "with definitions that hold commas":
        "GAME to play, bet\nGLAM showy, chic\nAMALGAM a mix, blend",
      "with definitions that hold signs":
        "GAME <play=v> [v]\nGLAM <chic=n> [n]\nAMALGAM <mix=n> [n]",
      "with definitions and a title": "Club list\nGAME to play\nGLAM showy\nAMALGAM a blend",
      "with definitions and a spaced title":
        "our word list\n\ngame to play\nglam showy\namalgam a mix",
      "with definitions in groups": "AMALGAM a blend\n\nGAME to play\nGLAM showy",
      "with some definitions missing": "game to play\nglam\namalgam a blend",
      "with definitions after a colon":
        "game: sport\nglam: showy\nice cream: a dessert\namalgam: mix",
      "with definitions after a dash": "1. game - sport\n2. glam - showy\n3. amalgam - mix",
      "with definitions before a dash": "to play - game\nshowy style - glam\na blend - amalgam",
      "with a title of one word": "Animals\n\nGAME\nGLAM\nAMALGAM",
      "with a title in the words' own case": "WORDS\n\nGAME\nGLAM\nAMALGAM",
      "with a first definition that mentions a list":
        "AMALGAM a list of metals\n\nGAME to play\nGLAM showy",
      "with an underlined title": "Vocabulary\n==========\ngame\nglam\namalgam",
      "with a license above a rule": `${"This list is free to use.\n\n".repeat(12)}Enjoy\n---\ngame\nglam\namalgam`,
      "with 12dicts marks": "game%\nglam!\namalgam&^",
      "on one line with commas": "game, glam, ice cream, amalgam",
      "on one line with spaces": "game glam amalgam",
      "from Excel with a declared separator":
        "sep=;\r\nWort;Anzahl\r\ngame;1,5\r\nglam;2,5\r\namalgam;3",
      "with a header in any language": "Begriff;Häufigkeit\ngame;3\nglam;2\namalgam;1",
      "with title rows, empty rows and a total":
        "Our list,,\n,,\nid,word,count\n1,game,3\n,,\n2,glam,2\n3,amalgam,1\n,Total,6",
      "with a title that holds a comma": "Ours, 2024\nword,count\ngame,3\nglam,2\namalgam,1",
      "with a header of # and word": "#,word,like\n1,game,sport\n2,glam,chic\n3,amalgam,mix",
      "with rows numbered #1": "#,word\n#1,game\n#2,glam\n#3,amalgam",
      "with a comment that a spreadsheet quoted": '"# ours, new",\ngame,3\nglam,2\namalgam,1',
      "with empty first cells": "1; game; 3\n; glam; 2\n3; amalgam; 1",
      "with its header twice": "word,count\ngame,3\nword,count\nglam,2\namalgam,1",
      "with a missing count in the first row": "game,N/A\nglam,2\namalgam,1",
      "with quoted counts": 'game,"9,120"\nglam,"1,877"\namalgam,41',
      "with cells of several lines":
        'word,meaning\ngame,"to play\nbet\n\nsport\n"\nglam,"""chic"", # 1"\namalgam,mix',
      "with a stray quote in TSV": 'game\t"to play\nglam\tshowy style\namalgam\ta blend',
      "with the definition first": "to play,game\nshowy style,glam\na blend,amalgam",
      "with a column of parts of speech": "noun,game\nadj,glam\nnoun,amalgam",
      "with a column headed as meanings": "meaning\tname\nsport\tgame\nchic\tglam\nmix\tamalgam",
      "with dates": "2024-01-02 10:00,game\n2024-01-03 11:30,glam\n2024-01-04 12:00,amalgam",
      "as a Markdown table":
        "| word | count |\n|---|--:|\n| game | 3 |\n| glam | 2 |\n| amalgam | 1 |",
      "as JSON with nulls": '["game", null, "glam", true, "", "amalgam"]',
      "as JSON rows": '[["word", "count"], ["game", 3], ["glam", 2], ["amalgam", 1]]',
      "as JSON in a wrapper":
        '{"title": "Ours", "tags": ["fun"], "words": ["game", "glam", "amalgam"]}',
      "as JSON in two wrappers": '{"data": {"words": {"game": 3, "glam": 2, "amalgam": 1}}}',
      "as JSON under any one key": '{"version": 2, "en": ["game", "glam", "amalgam"]}',
      "as JSON objects beside their metadata":
        '{"meta": {"v": 1}, "en": [{"w": "game"}, {"w": "glam"}, {"w": "amalgam"}]}',
      "as JSON keys beside their count": '{"count": 3, "en": {"game": 1, "glam": 2, "amalgam": 3}}',
      "as JSON in a Markdown fence": '```json\n["game", "glam", "amalgam"]\n```\n',
      "as JSON grouped by letter": '{"a": ["amalgam"], "g": ["game", "glam"]}',
      "as JSON grouped by length": '{"4": ["game", "glam"], "7": ["amalgam"]}',
      "as JSON columns":
        '{"word": {"0": "game", "1": "glam", "2": "amalgam"}, "n": {"0": 3, "1": 2}}',
      "as JSON with definitions": '{"game": ["to play"], "glam": ["very chic"], "amalgam": []}',
      "as JSON with details": '{"game": {"n": 3}, "glam": {"n": 2}, "amalgam": {"n": 1}}',
      "as JSON with details that differ":
        '{"game": {"pos": "v", "def": "to play"}, "glam": {"def": "very chic"}, "amalgam": {}}',
      "with bullets and definitions": "- game: sport\n- glam: chic\n- amalgam: mix",
      "with bare definitions": "game play for stakes\nglam showy style\namalgam blend of metals",
      "as JSON objects with any key": '[{"n":3,"w":"game"}, {"w":"glam","n":2}, {"w":"amalgam"}]',
      "as JSON Lines": '{"word": "game"}\n{"word": "glam"}\n\n{"word": "amalgam"}\n',
      "as a JavaScript module":
        "// ours\nexport default [\n  'game', // fun\n  'glam', 'amalgam',\n];",
      "as a typed set, among code":
        'import { pick } from "./pick";\n/* ["old"] */\nexport const WORDS: Set<string> = new Set(["game", "glam", "amalgam"]);\nexport const one = () => pick([...WORDS]);',
      "as CommonJS objects": "module.exports = [{word: 'game'}, {word: 'glam'}, {word: 'amalgam'}]",
      "as a Python list": "# it's ours\nWORDS = [\n  'game',  # fun\n  'glam', \"amalgam\",\n]\n",
      "as a Python tuple": "words = ('game', 'glam', 'amalgam')",
      "as a Python set": "words = {'game', 'glam', 'amalgam'}",
      "as Python printed it": "[('game', 3), ('glam', None), ('amalgam', 1)]",
      "as our own artifact": '{"format": 1, "list": "Ours", "words": ["amalgam", "game", "glam"]}',
      "with slashes that are no flags": "3\namalgam\nand/or\ngame\nglam\nkm/h",
      "with a phrase in capitals among definitions":
        "GAME to play\nICE CREAM a dessert\nGLAM showy\nAMALGAM a mix",
      "as a Hunspell dictionary": "3\n\tfree\ngame/SDG\nglam po:adj\namalgam/MS\tst:amalgam",
    }),
  )("%s", async (_, text) => {
    expect(await wordsOf(text)).toEqual(WORDS);
  });
});

describe("a header", () => {
  test.each([
    ["word,9120\ngame,877", "a.csv"],
    ["word,a unit of speech\ngame,to play", "a.csv"],
    ["word,noun\ngame,noun", "a.csv"],
    ["word\ngame", "a.txt"],
    ["word\n\ngame", "a.txt"],
    ['{"word": {"count": 2}, "game": {"count": 1}}', "a.json"],
    ['{"word": ["a unit of speech"], "game": ["to play"]}', "a.json"],
  ])("is not seen in %j", async (text, name) => {
    expect(await wordsOf(text, { name })).toEqual(["game", "word"]);
  });

  test("over a lone column shows in the file's extension, its case or the list's order", async () => {
    expect(await wordsOf("word\ngame\nglam", { name: "a.csv" })).toEqual(["game", "glam"]);
    expect(await wordsOf("Word\nGAME\nGLAM")).toEqual(["game", "glam"]);
    const sorted = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `${letter}at`);
    expect(await wordsOf(["word", ...sorted].join("\n"))).toEqual(sorted);
  });

  test("over a lone column of numbers is no word", async () => {
    expect(await wordsOf("count\n12\n7", { name: "a.csv" })).toEqual([]);
  });

  test("that may be a word is kept, with a notice", async () => {
    const { reading } = await read("word\ngame\nglam");
    expect(reading.notices).toEqual([expect.stringMatching(/"word".*If it is a header/)]);
  });
});

describe("a last row that says Total", () => {
  const options = { keepCapitalized: true };

  test("is a spreadsheet's sum below words in small letters", async () => {
    const { words, reading } = await read("word,count\ngame,3\nglam,2\nTotal,5", options);
    expect(words).toEqual(["game", "glam"]);
    expect(reading.skipped).toMatchObject([{ reason: "heading", count: 2 }]);
  });

  test("is a word if the others are written like it", async () => {
    expect(await wordsOf("GAME,3\nGLAM,2\nTOTAL,5", options)).toEqual(["game", "glam", "total"]);
  });
});

describe("a table that a spreadsheet saved in one column", () => {
  test.each([
    "count,word;\n3,game;\n2,glam;",
    "count,word;\n3,game;checked\n2,glam;new",
    "Anzahl;Wort,Notiz\n3;Spiel,neu\n2;Glanz,alt",
    "pos,word;\nthing,game;\nquality,glam;",
    "id,word,count;note\n1,game,3;checked\n2,glam,2;new",
    '"count,word"\n"3,game"\n"2,glam"',
    "sep=;\ncount,word\n3,game",
  ])("is refused, with the cause: %j", async (text) => {
    await expect(read(text)).rejects.toThrow(/Line \d of The list .* one column/);
  });

  test.each([
    "word,count;\ngame,3;checked\nglam,2;\namalgam,1;",
    "GAME to play, word; bet\nGLAM showy, chic; new\nAMALGAM a mix, blend; alloy",
    "game\tscore,word\nglam\tchic,new\namalgam\tmix,blend",
  ])("is not suspected where the words are clear: %j", async (text) => {
    expect(await wordsOf(text)).toEqual(WORDS);
  });
});

describe("two columns of words", () => {
  const table = "english,french\ngame,jeu\nbee,abeille";

  test("are refused, with the choices", async () => {
    await expect(read(table)).rejects.toThrow(/"english".*"french".*--column/);
    await expect(read("game,jeu\nbee,abeille")).rejects.toThrow(/column 2 \("jeu"/);
    await expect(read('[{"en": "game", "fr": "jeu"}]')).rejects.toThrow(/"en".*"fr".*--column/);
    await expect(read('{"en": ["game"], "fr": ["jeu"]}')).rejects.toThrow(/"en".*"fr".*--column/);
  });

  test.each([2, "2", "french", "FRENCH"])("are settled by column %j", async (column) => {
    expect(await wordsOf(table, { column })).toEqual(["abeille", "jeu"]);
  });

  test("are settled by a column in JSON and in spaced lines too", async () => {
    expect(await wordsOf('[{"en": "game", "fr": "jeu"}]', { column: "fr" })).toEqual(["jeu"]);
    expect(await wordsOf('{"en": ["game"], "fr": ["jeu"]}', { column: "fr" })).toEqual(["jeu"]);
    expect(await wordsOf("game jeu\nbee abeille", { column: 2 })).toEqual(["abeille", "jeu"]);
  });

  test("can all be read", async () => {
    expect(await wordsOf("game, glam,\namalgam", { column: "all" })).toEqual(WORDS);
    expect(await wordsOf("game glam\namalgam", { column: "all" })).toEqual(WORDS);
    expect(await wordsOf('{"en": ["game"], "fr": ["jeu"]}', { column: "all" })).toHaveLength(2);
  });

  test.each([0, 3, "german"])("have no column %j", async (column) => {
    await expect(read(table, { column })).rejects.toThrow(/has no column.*"english"/);
  });
});

describe("text after a space", () => {
  test("makes a phrase unless most lines have it", async () => {
    expect(await wordsOf("game\nice cream")).toEqual(["game"]);
    expect(await wordsOf("game\nglam 12\namalgam")).toEqual(["amalgam", "game"]);
  });

  test("on a lone line is a definition only if it reads as one", async () => {
    expect(await wordsOf("ice cream")).toEqual([]);
    expect(await wordsOf("neocon a conservative")).toEqual(["neocon"]);
    expect(await wordsOf("neocon 12")).toEqual(["neocon"]);
  });

  test.each([
    "game glam amalgam\nbee hive honey",
    "apple pie\ngame show\npiece of cake",
    "to play game\na showy style glam\na blend of metals amalgam",
    "play for stakes GAME\nshowy style GLAM\nmetal mix AMALGAM",
    "noun game\nadj glam\nnoun amalgam",
    "The game was up.\nA glam rock band played.\nThe end came.",
  ])("that is not clearly a definition brings a question: %j", async (text) => {
    await expect(read(text)).rejects.toThrow(/--column 1.*--column all/);
  });
});

describe("keys and columns", () => {
  const puzzle = (letters, ...answers) => ({ letters, center: letters[0], answers });
  const [first, second] = [puzzle("aeglmpx", "game", "glam"), puzzle("aglmnop", "amalgam")];

  test.each([
    ["an array", JSON.stringify([first, second])],
    ["JSON Lines", `${JSON.stringify(first)}\n${JSON.stringify(second)}`],
    ["an object of dates", JSON.stringify({ "2020-01-01": first, "2020-01-02": second })],
    ["an object of pools", JSON.stringify({ aeglmpx: first, aglmnop: second })],
    ["a wrapper", JSON.stringify({ today: first, past: { puzzles: [second] } })],
  ])("--column reads a key's arrays throughout an archive that is %s", async (_, text) => {
    expect(await wordsOf(text, { column: "answers" })).toEqual(WORDS);
  });

  test.each([
    '{"answers": ["game"], "allowed": ["glam"]}',
    '{"words": ["game"], "bonus": ["glam"]}',
    '{"english": ["game"], "ours": ["glam"]}',
    '{"good": [{"word": "game"}], "banned": [{"word": "glam"}]}',
    '{"en": {"game": 1}, "fr": {"glam": 1}}',
    'const answers = ["game"], allowed = ["glam"];',
    "words = ['game']\nwords += ['glam']",
  ])("two lists bring a question, and can both be read: %s", async (text) => {
    await expect(read(text)).rejects.toThrow(/"game".*"glam".*--column/);
    expect(await wordsOf(text, { column: "all" })).toEqual(["game", "glam"]);
  });

  test("a column that is seldom filled is still a choice", async () => {
    await expect(read("game,glam\nbee,\nhive,")).rejects.toThrow(/column 1.*column 2/);
  });

  test("that are not read are named, with a warning if they hold words", async () => {
    const { reading } = await read("word,like,count\ngame,sport,3\nglam,chic,2");
    expect(reading.unread).toEqual(['column "like"', 'column "count"']);
    expect(reading.notices).toEqual([expect.stringMatching(/words in column "like"\./)]);
    const wrapped = await read('{"title": "Ours", "words": ["game"]}');
    expect(wrapped.reading).toMatchObject({ unread: ['key "title"'], notices: [] });
  });

  test("that begin far down the file are named too", async () => {
    const { reading } = await read(`${"game,1\nglam,2\n".repeat(2000)}bee,3,hive`);
    expect(reading.unread).toEqual(["column 2", "column 3"]);
  });

  test("words in a script that are in no array bring a warning", async () => {
    const { reading } = await read('const words = ["game"];\nwords.push("glam");');
    expect(reading.notices).toEqual([expect.stringContaining("glam")]);
  });
});

test.each([
  ["apple pie\ngame show", [], 2],
  ["apple pie", [], 1],
  ["kick the bucket", [], 1],
  ["face to face\ncatch 22\nice cream\nblog", ["blog"], 3],
  ["catch 22\nblog", ["blog"], 1],
  ["once a week\nblog\n7 up\nvlog: a diary", ["blog", "vlog"], 2],
  ["blog, vlog\nselfie", ["blog", "selfie", "vlog"], 0],
  ["blog,vlog,emoji\nmeme,selfie", ["blog", "emoji", "meme", "selfie", "vlog"], 0],
  ["word,reason\nblog,obscure\nmeme,rude", ["blog", "meme"], 0],
  ["word,reason", [], 0],
  ["blog, ice cream, vlog", ["blog", "vlog"], 1],
  ["- blog\n- ice cream\n2. vlog", ["blog", "vlog"], 1],
  ["blog 120\nvlog\n7 meme", ["blog", "meme", "vlog"], 0],
  ["blog,120\nvlog,7", ["blog", "vlog"], 0],
  ["blog,noun\nvlog,noun", ["blog", "vlog"], 0],
  ["word,note\nblog,new\nvlog,newer", ["blog", "vlog"], 0],
  ["neocon a conservative", ["neocon"], 0],
  [
    "blog: a diary, online\nVLOG video diary\nmeme (n)\nice cream - cold",
    ["blog", "meme", "vlog"],
    1,
  ],
  ["an online diary - blog\na video diary - vlog", ["blog", "vlog"], 0],
  ['{"blog": {"count": 3}}', ["blog"], 0],
  ['["blog", "ice cream"]', ["blog"], 1],
])("an add or remove file of %j gives %j, and cuts no phrase", async (text, words, phrases) => {
  const list = await read(text, { isAddOrRemoveFile: true, keepCapitalized: true });
  expect(list.words).toEqual(words);
  expect(list.reading.skipped.find(({ reason }) => reason === "phrase")?.count ?? 0).toBe(phrases);
});

test("JSON Lines with one line is a record, whose keys are no words", async () => {
  expect(await wordsOf('{"word": "game", "count": 3}\n')).toEqual(["game"]);
});

test("a Hunspell dictionary with flags says that only stems are counted", async () => {
  expect((await read("2\ngame/S\nglam")).reading.notices).toEqual([expect.stringMatching(/stems/)]);
  expect((await read("2\ngame\nglam", { name: "a.dic" })).reading.notices).toEqual([]);
});

test("line numbers count comments, empty lines and the lines inside cells", async () => {
  const { reading } = await read(
    '# ours\r\nword,note\r\n\r\ngame,"a\r\nb"\r\nx-ray,c\r\n,d\r\nglam,e',
  );
  expect(reading.skipped.map(({ reason, examples }) => [reason, examples[0].line])).toEqual([
    ["hyphen", 6],
    ["blank", 7],
    ["heading", 2],
  ]);
});

test.each([
  ['["game",\n "glam",,\n]', "line 2, column 9"],
  ['["game"\n "glam"]', "line 2, column 2"],
  ["x = 1\nwords = ['game' 'glam']", "line 2, column 17"],
  ['{"game": 1,\n', "line 1, column 12: it ends too soon"],
  ['{"word": "game"}\n{"word": glam}', "line 2, column 10"],
])("broken JSON is refused with the place: %j", async (text, place) => {
  await expect(read(text)).rejects.toThrow(`broken JSON, at ${place}`);
});

test.each([
  "apple,obscure\nplum,rude",
  "apple\tobscure\npear\nplum\trude",
  "apple;rare;ann\nplum;too rude;bob",
  '[{"id": "apple", "match": "apple|apples"}, {"id": "plum", "match": "plums"}]',
])(
  "a remove file of %j, whose second column may be words or not, gets a question",
  async (text) => {
    await expect(wordsOf(text, { isAddOrRemoveFile: true })).rejects.toThrow(
      /head the columns|--column/,
    );
  },
);

test.each([", ca", ",ca", "; ca", " - white", ": white", " (adj)", "\tca"])(
  "--column 1 reads a word that is followed by %j, though few lines are",
  async (ending) => {
    const text = `abeja\nblanco${ending}\ncamino\ndedo\nhoja\npor favor`;
    const words = ["abeja", "blanco", "camino", "dedo", "hoja"];
    expect(await wordsOf(text, { column: 1 })).toEqual(words);
    const tagged = `abeja f\nblanco${ending}\ncamino m\ndedo m\nhoja f`;
    expect(await wordsOf(tagged, { column: 1 })).toEqual(words);
  },
);

test.each(["::blog", ": blog", "=blog", "- : blog", "-- blog", "; blog", "% blog", "```blog```"])(
  "the line %j of an add or remove file is reported",
  async (line) => {
    const { words, reading } = await read(`meme\n${line}\nvlog`, { isAddOrRemoveFile: true });
    const lost = reading.skipped.flatMap(({ lost }) => lost.map(({ text }) => text));
    expect(words).toEqual(["meme", "vlog"]);
    expect([...lost, ...reading.notices]).toEqual([expect.stringContaining(line)]);
  },
);

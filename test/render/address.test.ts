import { expect, test } from "vitest";
import { parseAddress } from "../../pipeline/render/address.ts";

test.each([
  [{}, "/", null],
  [{ base: "" }, "/", null],
  [{ base: "games" }, "/games/", null],
  [{ base: "/word/games.v2" }, "/word/games.v2/", null],
  [{ site: "https://Example.org" }, "/", "https://example.org"],
  [{ site: "https://example.org/games" }, "/games/", "https://example.org"],
  [{ site: "http://localhost:8080/", base: "/games/" }, "/games/", "http://localhost:8080"],
  [{ site: "https://example.org/games/", base: "games" }, "/games/", "https://example.org"],
])("%j is served under %s", (options, base, origin) => {
  expect(parseAddress(options)).toEqual({ base, origin });
});

test.each([
  [{ site: "example.org" }, "Give one like https://example.org"],
  [{ site: "ftp://example.org" }, "not a site's address"],
  [{ site: "https://example.org/?a=1" }, "not a site's address"],
  [{ site: 'https://a"b&c.org' }, "not a site's address"],
  [{ base: "../up" }, "cannot be a base path"],
  [{ base: "my games" }, "cannot be a base path"],
  [{ base: "https://example.org/games" }, "cannot be a base path"],
  [{ site: "https://example.org/a/", base: "b" }, "Drop one of them"],
])("%j is refused", (options, message) => {
  expect(() => parseAddress(options)).toThrow(message);
});

import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { tokenVariables } from "../../forge/server.ts";
import { quote } from "../../kernel/untrusted.ts";
import { inert } from "./words.ts";

const PIECES = [
  "@all",
  "#12",
  "GH-3",
  "https://a.test",
  "www.a.test",
  "<b>",
  "![a](b)",
  "`",
  "```",
  "\\",
  "*",
  "_",
  " ",
  "\n",
  "\n\n",
  "a",
  "- ",
  "&lt;",
  "<!--",
  "    ",
  "===",
  "1. ",
  "\n```\n",
  "\n:-\n",
  "|",
  "\r",
  "-",
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));

test("an agent's words mention, link and hide nothing", () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const isInert = (text) => {
    const outsideCode = markdown.render(inert(text)).replace(/<code[^>]*>[^<]*<\/code>/g, " ");
    expect(outsideCode.replace(/<\/?(p|pre|ul|ol|li)\b[^>]*>/g, "")).not.toMatch(/<|@\w|#\d|\bGH-\d/);
  };
  fc.assert(fc.property(texts, isInert), { seed: 1, numRuns: 5000 });
  expect(inert("It was off by one, as @maria said.")).toBe("It was off by one, as `@maria` said.");
});

test("an agent's code and lists stay as they were written", () => {
  const summary = "`sum()` in total_of (line 2) gave x = 5!\n\n- Dropped the `+ 1`\n\n```js\nif (a) {\n  b();\n}\n```";
  expect(inert(summary)).toBe(summary);
});

test("no line of a stranger's leaves its quotation", () => {
  expect(quote("a\r## Todo\u2028b\r\n\x1b[2Jc\u{e0041}", 99)).toBe("> a\n> ## Todo\n> b\n> c");
});

test("the token is withheld under any name", () => {
  const token = ["an", "invented", "one"].join("-");
  expect(tokenVariables({ GH_TOKEN: token, MIRROR: `x:${token}`, PATH: "/bin" })).toEqual(["GH_TOKEN", "MIRROR"]);
});

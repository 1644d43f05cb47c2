import { expect, test } from "vitest";
import { lineAfter, readingsOf } from "./comments.ts";
import { meaningsOf } from "./typed-paths.ts";

test.each([
  ["src/a.js:61 Throw", "src/a.js", 61, "Throw"],
  ["src/a.js:61:7: Throw", "src/a.js", 61, "Throw"],
  ["`src/a.js:61` Throw\nhere", "src/a.js", 61, "Throw\nhere"],
  ['"my b/a.js":2 Throw', "my b/a.js", 2, "Throw"],
  ["“a.js:3 Don’t”", "a.js", 3, "Don’t"],
  ["a.js:3:const x = 1", "a.js", 3, "const x = 1"],
  ["a.js(3,7): Throw", "a.js", 3, "Throw"],
  ["a.js#L3-L5 Throw", "a.js", 3, "Throw (lines 3 to 5)"],
  ["a.js:3\u00a0Throw", "a.js", 3, "Throw"],
])("%j has a place", (comment, path, line, text) => {
  expect(readingsOf(comment)[0]).toEqual({ path, line, text, commit: null });
});

test.each(["Say more", "add(1,2) gives 4", "12:30 is shown as 0:30pm", "http://localhost:3000 gives a blank page"])(
  "%j has none",
  (text) => expect(readingsOf(text)).toEqual([]),
);

test("a line moves with what is added and removed above it, and is lost when it changes", () => {
  const patch = "@@ -1,0 +2,2 @@\n+a\n+b\n@@ -4 +6 @@\n-c\n+d\n@@ -6,3 +7,0 @@\n-e\n-f\n-g\n";
  expect([1, 2, 4, 5, 6, 8, 9].map((line) => lineAfter(patch, line))).toEqual([1, 4, null, 7, null, null, 8]);
});

test.each([
  ["/work/shop/lib/a b.js"],
  ["file:///work/shop/lib/a%20b.js"],
  ["https://github.com/acme/shop/blob/main/lib/a%20b.js"],
  ["lib\\a b.js"],
  ["lib/a\\ b.js"],
  ["b/lib/a b.js"],
  ["../lib/a b.js"],
  ["/lib/a b.js"],
])("%s may mean a file of the project", (typed) => {
  expect(meaningsOf(typed, { root: "/work/shop", dir: "docs" }).flat()).toContain("lib/a b.js");
});

import { expect, test } from "vitest";
import { addressOf } from "./issue.ts";

test.each([
  "https://github.com/a/b.js/issues/7",
  "github.com/a/b.js/issues/7/",
  "(https://github.com/a/b.js/issues/7).",
  "<https://www.GitHub.com/a/b.js/issues/7#issuecomment-1>",
])("%s is an issue", (url) => {
  expect(addressOf(url, {})).toEqual({
    api_url: "https://api.github.com",
    host: "github.com",
    name: { owner: "a", repo: "b.js" },
    number: 7,
  });
});

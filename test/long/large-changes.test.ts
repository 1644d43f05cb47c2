import { expect, test } from "vitest";
import { scripted } from "../support/planner.ts";

test("a change over the limit for one diff is listed whole, and each file can be read", () => {
  const p = scripted({ "old b/name.txt": "one\ntwo\nthree\n", "a.txt": "some words\n".repeat(2_500_000) });
  p.goal();
  p.script("t1", "rm a.txt; mv 'old b' 'new b'; printf '\\0' > z.bin");
  p.turn();
  expect(p.ok("goal", "changes").files).toMatchObject([
    { path: "a.txt", status: "deleted", removed: 2_500_000 },
    { path: "file-t1", status: "added", added: 1 },
    { path: "new b/name.txt", old_path: "old b/name.txt", status: "renamed", added: 0 },
    { path: "z.bin", added: null },
  ]);
  const whole = p.ok("goal", "diff");
  expect([whole.is_cut, whole.files.length, whole.diff.slice(-100)]).toEqual([
    true,
    5,
    expect.stringContaining("--path"),
  ]);
  const one = p.ok("goal", "diff", "--path", "old b/name.txt", "--path", "new b/name.txt");
  expect([one.is_cut, one.diff]).toEqual([false, expect.stringContaining("rename to new b/name.txt")]);
});

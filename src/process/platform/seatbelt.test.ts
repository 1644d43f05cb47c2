// The profiles are judged by a model of Seatbelt's rules. test/long/macos.test.ts runs commands under them.
import { mkdirSync, mkdtempSync, readlinkSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { allows } from "../../../test/support/macos/profile.cjs";
import type { Mount } from "../sandbox.ts";
import { seatbelt } from "./seatbelt.ts";

function scratch(...folders: string[]) {
  // The name has everything that a string or a pattern in a profile could take for syntax.
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'loopx "é" (a\\b) [c]+-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (path: string) => join(root, path);
  for (const folder of folders) mkdirSync(at(folder), { recursive: true });
  function confine(mounts: Record<string, Mount["as"]>) {
    const list = Object.entries(mounts).map(([path, as]) => ({ path: at(path), as }));
    const { words, env, cleanUp } = seatbelt.confine(["true"], list, root, { HOME: at("home") });
    onTestFinished(cleanUp);
    const may = (operation: string, path: string) => allows(words[2], `file-${operation}`, at(path));
    const access = (path: string) => (may("read-data", path) ? "r" : "-") + (may("write-data", path) ? "w" : "-");
    return { env, may, access };
  }
  return { at, confine };
}

test("a mount inside another wins, in whatever order they are given", () => {
  const { confine } = scratch("a/b/c/d", "ab");
  const { access } = confine({ "a/b/c/d": "write", "a/b": "hidden", "a/b/c": "read", a: "write", missing: "write" });
  const paths = ["a/x", "a/b/x", "a/b/c/x", "a/b/c/d/x", "ab/x", "missing/x"];
  expect(paths.map(access)).toEqual(["rw", "--", "r-", "rw", "--", "--"]);
});

test("a mount that is a symlink stands for its target, and opens nothing that is hidden there", () => {
  const { at, confine } = scratch("state/w1/work", "code/library", "code/project");
  symlinkSync(at("code"), at("state/w1/sibling"));
  symlinkSync(at("code/project"), at("shortcut"));
  const mounts = { state: "hidden", shortcut: "hidden", "state/w1/work": "write", "state/w1/sibling": "read" } as const;
  const { access, may } = confine(mounts);
  expect(["code/library/x", "code/project/x", "state/w1/x"].map(access)).toEqual(["r-", "--", "--"]);
  expect(may("read-metadata", "state/w1/sibling")).toBe(true);
});

test("no mount can be renamed or replaced, nor a folder on the way to one", () => {
  const { may } = scratch("work/deep/secret").confine({ work: "write", "work/deep/secret": "hidden" });
  const paths = ["work", "work/deep", "work/deep/secret", "work/deep/other"];
  expect(paths.filter((path) => may("write-unlink", path))).toEqual(["work/deep/other"]);
});

test("the private home links to what is mounted from the real one, and a mounted file can have drafts", () => {
  const { at, confine } = scratch("home/.claude/plugins", "home/.ssh");
  writeFileSync(at("home/.claude.json"), "{}");
  const mounts = { "home/.claude/plugins": "read", "home/.claude": "write", "home/.claude.json": "write" } as const;
  const { env, access } = confine({ home: "scratch", ...mounts });
  expect(readlinkSync(join(env.HOME, ".claude"))).toBe(at("home/.claude"));
  const paths = [".claude.json", ".claude.json.tmp.1", ".claude-json.tmp", ".ssh/id"].map((name) => `home/${name}`);
  expect(paths.map(access)).toEqual(["rw", "rw", "--", "--"]);
});

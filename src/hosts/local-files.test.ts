import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, type TestContext, test } from "vitest";
import { makeScratch, readIn, runHost } from "../../test/hosts/run-host.ts";
import { takeBackLoans, takeEditedLoans } from "../git/loans.ts";
import { replaceFile } from "../process/files.ts";
import type { Host } from "./host.ts";
import { shell } from "./known/shell.ts";
import { withLocalFiles } from "./local-files.ts";

function setUp(context: TestContext, owners: Record<string, string>, own: Record<string, string> = {}) {
  const scratch = makeScratch(context);
  const { root, workspace } = scratch;
  const checkout = join(root, "checkout");
  const env = { PATH: process.env.PATH, HOME: root };
  const git = (...args: string[]) => execFileSync("git", args, { cwd: checkout, env });
  for (const [path, text] of Object.entries(owners)) replaceFile(join(checkout, path), text, undefined, 0o700);
  for (const [path, text] of Object.entries(own)) replaceFile(join(workspace, path), text, undefined, 0o600);
  git("init", "--quiet");

  /** Calls `during` where the agent would run. */
  async function turn(during: (brief: string) => void, stateFolder = join(root, "state"), untrusted = false) {
    const policy = [".agent/policy", ".agent/policy.json"];
    const files = { policy, servers: [".agent/mcp"], untracked: [".agent"], generated: [".agent/cache"], stateFolder };
    const run: Host["run"] = (request) =>
      withLocalFiles(request, files, async ({ brief }) => {
        during(brief);
        return { ending: "finished", message: null, worked: true };
      });
    return runHost({ ...shell, run }, scratch, env, { request: { checkout, untrusted } });
  }
  function commit(): void {
    git("add", ".");
    git("-c", "user.name=Owner", "-c", "user.email=owner@example.com", "commit", "--quiet", "-m", "Start");
  }
  const exchange = join(workspace, ".loopx");
  const edits = () => takeEditedLoans(workspace, exchange).map(({ path, bytes }) => `${path} ${bytes}`);
  return { ...scratch, checkout, git, commit, turn, exchange, edits };
}

test("a turn has the owner's policy and untracked files, and its own version of the rest", async (context) => {
  const owners = { ".agent/policy": "owner", ".agent/local": "owner", ".agent/both": "owner", ".agent/deleted": "" };
  const { turn, git, workspace } = setUp(context, owners, { ".agent/policy": "own", ".agent/both": "own" });
  git("add", ".agent/deleted");
  const folder = join(workspace, ".agent");
  const seen = () =>
    readdirSync(folder).map((name) =>
      [name, readIn(folder, name), statSync(join(folder, name)).mode & 0o777].join(" "),
    );
  const before = seen();
  let during: string[] = [];
  const { log } = await turn(() => (during = seen()));
  expect(during).toEqual([`both own ${0o600}`, `local owner ${0o700}`, `policy owner ${0o700}`]);
  expect(seen()).toEqual(before);
  expect(log).toBe("While the agent runs, .agent/policy is as it is in your checkout.\n");
});

test("an edit to an uncommitted file is announced as unable to land, and is handed over once", async (context) => {
  const owners = { ".agent/policy": "a", ".agent/local": "a", ".agent/untouched": "a" };
  const { turn, workspace, edits } = setUp(context, owners, { ".agent/policy": "b" });
  let told = "";
  await turn((brief) => {
    told = brief;
    for (const name of ["policy", "local"]) replaceFile(join(workspace, ".agent", name), "edited");
  });
  expect(told).toMatch(/^Write hello.txt\n\n.*cannot land.*: .agent\/policy, .agent\/local, .agent\/untouched$/);
  expect(readdirSync(join(workspace, ".agent"))).toEqual(["policy"]);
  expect(readIn(workspace, ".agent/policy")).toBe("b");
  expect([edits(), edits()]).toEqual([[".agent/policy edited", ".agent/local edited"], []]);
});

test.for([
  ["committed", "committed and edited", []],
  ["a key", "earlier work", [".agent/policy a key and edited"]],
] as const)("with %s in the owner's tracked file, an edit leaves %s", async ([owners, left, kept], context) => {
  const staged = setUp(context, { ".agent/policy": "committed" }, { ".agent/policy": "earlier work" });
  const { turn, git, commit, checkout, workspace, edits } = staged;
  commit();
  git("update-index", "--skip-worktree", ".agent/policy");
  replaceFile(join(checkout, ".agent/policy"), owners);
  await turn(() => replaceFile(join(workspace, ".agent/policy"), `${readIn(workspace, ".agent/policy")} and edited`));
  expect([readIn(workspace, ".agent/policy"), edits()]).toEqual([left, kept]);
});

test.for([
  ['{\n  "$schema": "https://example.com",\n  "deny": "a b"\n}\n', 0],
  ['{"deny":"ab"}', 1],
] as const)("settings that are rewritten as %j make %i edits", async ([text, count], context) => {
  const { turn, workspace, edits } = setUp(context, { ".agent/policy.json": '{"deny":"a b"}' });
  await turn(() => replaceFile(join(workspace, ".agent/policy.json"), text));
  expect(edits()).toHaveLength(count);
});

test("an edit survives a runner that dies", async (context) => {
  const { turn, workspace, exchange, edits } = setUp(context, { ".agent/local": "a" });
  let recovered: string[] = [];
  await turn(() => {
    replaceFile(join(workspace, ".agent/local"), "edited");
    takeBackLoans(workspace, exchange);
    recovered = edits();
  });
  expect(recovered).toEqual([".agent/local edited"]);
});

test("a stranger's task has no file of MCP servers, and no turn has generated files", async (context) => {
  const owners = { ".agent/mcp": "owner", ".agent/local": "", ".agent/cache/file": "" };
  const { turn, workspace } = setUp(context, owners, { ".agent/mcp": "own" });
  const seen: string[][] = [];
  for (const untrusted of [true, false])
    await turn(() => seen.push(readdirSync(join(workspace, ".agent"))), undefined, untrusted);
  expect(seen).toEqual([["local"], ["local", "mcp"]]);
  expect(readIn(workspace, ".agent/mcp")).toBe("own");
});

test("a checkout that is the home folder does not lend the agent's credentials", async (context) => {
  const { turn, checkout, workspace } = setUp(context, { ".agent/policy": "a", ".agent/credentials": "a" });
  let wasLent: boolean | undefined;
  await turn(() => (wasLent = existsSync(join(workspace, ".agent"))), join(checkout, ".agent"));
  expect(wasLent).toBe(false);
});

test("a link to the checkout needs no loan, and a link to elsewhere stops the turn", async (context) => {
  const linked = setUp(context, { ".agent/policy": "owner" });
  symlinkSync(join(linked.checkout, ".agent"), join(linked.workspace, ".agent"));
  expect((await linked.turn(() => {})).result.ending).toBe("finished");
  expect(readIn(linked.checkout, ".agent/policy")).toBe("owner");

  const { turn, artifacts, workspace } = setUp(context, { ".agent/policy": "owner" });
  symlinkSync(artifacts, join(workspace, ".agent"));
  const { result } = await turn(() => {});
  expect(result).toEqual({ ending: "denied", message: expect.stringContaining(".agent/policy"), worked: false });
  expect(readdirSync(artifacts)).toEqual([]);
});

test("a record of loans reaches nothing outside the workspace", (context) => {
  const { workspace, exchange, checkout } = setUp(context, { kept: "owner" }, { lent: "" });
  symlinkSync(checkout, join(workspace, "link"));
  mkdirSync(join(workspace, "folder"));
  const paths = ["../checkout/kept", "link/kept", "folder", "lent"];
  replaceFile(join(exchange, "loans.json"), JSON.stringify(paths.map((path) => ({ path, lent: "", own: null }))));
  takeBackLoans(workspace, exchange);
  expect(readIn(checkout, "kept")).toBe("owner");
  expect(readdirSync(workspace).sort()).toEqual([".loopx", "folder", "link"]);
});

test("a record of edits names only files in the workspace", (context) => {
  const { exchange, edits } = setUp(context, { kept: "" });
  const record = ["../work space/back", "../out", "", "file"].map((path) => ({ path, base64: "YQ==" }));
  replaceFile(join(exchange, "edited-loans.json"), JSON.stringify(record));
  expect(edits()).toEqual(["file a"]);
});

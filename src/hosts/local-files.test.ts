import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, type TestContext, test } from "vitest";
import { makeScratch, readIn, runHost } from "../../test/hosts/run-host.ts";
import { takeBackLoans } from "../git/loans.ts";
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
  async function turn(during: () => void, stateFolder = join(root, "state")) {
    const files = { policy: [".agent/policy"], untracked: [".agent"], stateFolder };
    const run: Host["run"] = (request) =>
      withLocalFiles(request, files, async () => {
        during();
        return { ending: "finished", message: null, worked: true };
      });
    return runHost({ ...shell, run }, scratch, env, { request: { checkout } });
  }
  return { ...scratch, checkout, git, turn, exchange: join(workspace, ".loopx") };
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

test("an edit stays if the workspace had the file, and never if only the owner had", async (context) => {
  const { turn, workspace } = setUp(context, { ".agent/policy": "a", ".agent/local": "a" }, { ".agent/policy": "b" });
  await turn(() => {
    for (const name of ["policy", "local"]) replaceFile(join(workspace, ".agent", name), "edited");
  });
  expect(readdirSync(join(workspace, ".agent"))).toEqual(["policy"]);
  expect(readIn(workspace, ".agent/policy")).toBe("edited");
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

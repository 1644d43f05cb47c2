// Upgrades that fail, are stopped or are refused.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test, vi } from "vitest";
import { until } from "../support/project.ts";
import { installed, LATER, schemaOf, UPGRADE } from "./installed.ts";
import { BUILDS, VERSION } from "./user.ts";

vi.setConfig({ testTimeout: 180_000 });

test("a failure at any step leaves the old version working, with its state", async () => {
  const { a, b, ...user } = await installed();
  const failsWith = async (pattern, source) => {
    const { error, exit } = await user.json("upgrade", "--from", source);
    expect([error.message, error.hint, exit]).toEqual([
      expect.stringMatching(pattern),
      expect.stringContaining("still in use"),
      1,
    ]);
    expect([await user.version(), user.versions().length, await a.todos()]).toEqual([VERSION, 1, ["First"]]);
  };
  await failsWith(/no file or folder/, "nowhere");

  const broken = join(user.p.out, "broken");
  const manifest = JSON.stringify({ name: "loopx-ts", version: LATER }, null, 2);
  user.p.write(
    {
      "package.json": manifest,
      "scripts/ready.mjs": 'throw "A type is wrong"',
      "dist/loopx.cjs": 'throw "It crashes"',
    },
    broken,
  );
  await failsWith(/could not be built.*A type is wrong/s, broken);
  user.p.write({ "scripts/ready.mjs": "" }, broken);
  await failsWith(/could not run its demo.*It crashes/s, broken);
  user.p.write({ "package.json": manifest.replace(LATER, "0.0.1") }, broken);
  await failsWith(/older than/, broken);

  await user.ok("workflow-skills", "--install", "--global", "--host", "claude");
  user.p.write({ ".claude/settings.json": "stop-hook, and no JSON" }, b.root);
  await failsWith(/could not refresh its skills/, BUILDS.later);
  expect(readFileSync(join(user.home, ".claude/skills/loopx/SKILL.md"), "utf8")).not.toContain("Later.");
  rmSync(join(b.root, ".claude"), { recursive: true });

  await b.ok("todo", "add", "Twice");
  await b.ok("todo", "add", "Twice");
  await failsWith(/could not migrate .*\/b: UNIQUE/, BUILDS.later);
  expect(await b.todos()).toEqual(["First", "Twice", "Twice"]);
});

test("an upgrade that is stopped or killed between two projects is undone, and keeps a second one out", async () => {
  const { a, b, ...user } = await installed();
  const schema = schemaOf(a);
  const writer = new DatabaseSync(b.database);
  onTestFinished(() => writer.close());
  writer.exec("BEGIN IMMEDIATE");
  const halfway = async () => {
    const upgrade = user.start(user.command, [...UPGRADE, "--json"]);
    await until(() => schemaOf(a) > schema, 120_000);
    return upgrade;
  };

  const stopped = await halfway();
  expect((await user.json(...UPGRADE)).error.message).toContain("Another upgrade is under way");
  stopped.child.kill("SIGINT");
  expect(JSON.parse((await stopped.done).stdout).error.code).toBe("interrupted");
  expect([await user.version(), await a.todos()]).toEqual([VERSION, ["First"]]);

  const killed = await halfway();
  killed.child.kill("SIGKILL");
  await killed.done;
  await user.ok("upgrade", "--rollback");
  expect([await user.version(), await a.todos()]).toEqual([VERSION, ["First"]]);
});

test("a live turn or a loop in any project refuses, and so does an agent's call", async () => {
  const { b, ...user } = await installed();
  expect((await user.json(...UPGRADE, "--as-agent")).error.code).toBe("forbidden");
  expect((await user.json(...UPGRADE, "--rollback")).exit).toBe(2);

  await b.ok("agent", "add", "me", "--host", "manual");
  const { turn } = await b.ok("todo", "claim");
  for (const flags of [[], ["--dry-run"]])
    expect((await user.json(...UPGRADE, ...flags)).error).toMatchObject({
      code: "wrong_state",
      message: `Turn ${turn.id} is live in ${b.root}.`,
    });
  await b.ok("todo", "release", "--turn-id", turn.id);

  await b.ok("agent", "add", "script", "--host", "shell", "--command", "true");
  await b.ok("gate", "open", "May it go on?");
  user.start(user.command, ["run", "--project", b.root]);
  await until(async () => (await b.ok("worker", "list")).workers.length > 0);
  expect((await user.json(...UPGRADE)).error.message).toContain(`A loop is running in ${b.root}`);
});

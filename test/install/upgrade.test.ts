// Two real builds, of which the later has a migration and another skill text.
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test, vi } from "vitest";
import { needsPostgres, query, startPostgres } from "../support/postgres.ts";
import { until } from "../support/project.ts";
import { BUILDS, makeUser, VERSION } from "./user.ts";

vi.setConfig({ testTimeout: 180_000 });
const LATER = "99.0.0";
const UPGRADE = ["upgrade", "--from", BUILDS.later];

/** An installation, and projects `a` and `b` with one todo each. Commands come from neither. */
async function installed() {
  const user = makeUser();
  cpSync(BUILDS.prefix, join(user.home, ".local"), { recursive: true, verbatimSymlinks: true });
  rmSync(user.command);
  symlinkSync(join(user.root, "current/dist/loopx.cjs"), user.command);
  const project = async (name, ...connectFlags) => {
    const root = join(user.p.root, name);
    user.p.write({ "README.md": name }, root);
    const ok = (...args) => user.ok(...args, "--project", root);
    if (connectFlags.length > 0) await ok("connect", ...connectFlags);
    await ok("start-goal", "The objective", "--goal-id", "g");
    await ok("todo", "add", "First");
    const todos = async () => (await ok("todo", "list")).todos.map(({ text }) => text);
    return { root, ok, todos, database: join(root, ".loopx/state/loopx.db") };
  };
  const versions = () => readdirSync(join(user.root, "versions"));
  return { ...user, project, versions, a: await project("a"), b: await project("b") };
}

function schemaOf({ database }) {
  const db = new DatabaseSync(database);
  const { user_version } = db.prepare("PRAGMA user_version").get();
  db.close();
  return user_version;
}

test("an upgrade migrates every project and refreshes skills, and a rollback says first what it would lose", async () => {
  const { a, b, ...user } = await installed();
  const older = realpathSync(user.command);
  const schema = schemaOf(a);
  await a.ok("workflow-skills", "--install", "--host", "claude", "--hook");
  await user.ok("workflow-skills", "--install", "--global", "--host", "gemini");
  const skills = [join(a.root, ".claude"), join(user.home, ".agents")].map((folder) =>
    join(folder, "skills/loopx/SKILL.md"),
  );
  const laterSkills = () => skills.map((path) => readFileSync(path, "utf8").includes("Later."));
  const written = [
    join(a.root, ".claude/settings.json"),
    (await a.ok("worker", "install")).path,
    (await a.ok("dashboard", "--install-app")).path,
  ];
  for (const path of [...written, ...skills]) {
    expect(readFileSync(path, "utf8")).toContain("/lib/loopx/current/dist/loopx.cjs");
    expect(readFileSync(path, "utf8")).not.toContain("/versions/");
  }

  expect((await user.ok(...UPGRADE, "--dry-run")).plan).toContain(`Back up and migrate ${b.root}`);
  expect(await user.ok(...UPGRADE, "--check")).toMatchObject({ version: VERSION, available: LATER });
  expect([user.versions().length, schemaOf(a)]).toEqual([1, schema]);

  expect(await user.ok(...UPGRADE)).toMatchObject({
    version: LATER,
    previous: VERSION,
    projects: [a, b].map(({ root }) => ({ root, state: "migrated" })),
  });
  expect([await user.version(), schemaOf(a), schemaOf(b), ...laterSkills()]).toEqual([
    LATER,
    schema + 1,
    schema + 1,
    true,
    true,
  ]);
  expect(existsSync(join(user.home, ".claude"))).toBe(false);
  expect((await user.ok("upgrade", "--dry-run")).plan[0]).toContain(BUILDS.later);
  const refusal = await user.run("node", [older, "status", "--json", "--project", a.root]);
  expect(JSON.parse(refusal.stdout).error.code).toBe("newer_state");

  await b.ok("todo", "add", "Second");
  const c = await user.project("c");
  const { error } = await user.json("upgrade", "--rollback");
  expect(error.code).toBe("confirmation_needed");
  expect(error.message.split("\n")).toEqual([
    expect.stringContaining(`${b.root} would lose the 1 change`),
    expect.stringContaining(`cannot open ${c.root}`),
  ]);

  // One that fails at its second project puts the first back as well.
  const home = join(user.p.env.XDG_STATE_HOME, "loopx");
  const backups = join(
    home,
    readdirSync(home).find((name) => name.startsWith("b-")),
    "backups",
  );
  const backup = join(
    backups,
    readdirSync(backups).find((name) => name.endsWith("Z")),
  );
  const whole = readFileSync(join(backup, "loopx.db"));
  user.p.write({ "loopx.db": "damaged" }, backup);
  expect((await user.json("upgrade", "--rollback", "--yes")).error.message).toContain("is damaged");
  expect([await user.version(), schemaOf(a), await b.todos()]).toEqual([LATER, schema + 1, ["First", "Second"]]);
  user.p.write({ "loopx.db": whole }, backup);

  expect((await user.ok("upgrade", "--rollback", "--yes")).projects.map(({ state }) => state)).toEqual([
    "restored",
    "restored",
    "unreadable",
  ]);
  expect([await user.version(), await b.todos(), ...laterSkills()]).toEqual([VERSION, ["First"], false, false]);
  expect((await user.json("upgrade", "--rollback")).error.code).toBe("not_found");

  // The script upgrades too. A project that the old version cannot open does not hold it up.
  expect(await user.install(BUILDS.later)).toContain(`LoopX ${LATER} is now in use`);
  expect([user.versions().length, await c.todos()]).toEqual([2, ["First"]]);
});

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

test("an optional SDK that is installed as the hint says is found by later versions", async () => {
  const { a, ...user } = await installed();
  const temporal = () => user.run(user.command, ["worker", "temporal", "--project", a.root]);
  const [, command] = /(npm install .*) \S*@temporalio\S*$/m.exec((await temporal()).stderr);
  // A stand-in, since the real one is 275 MB.
  const sdk = {
    "package.json": '{"name": "@temporalio/worker", "version": "1.28.0"}',
    "index.js": 'throw new Error("The SDK was found")',
  };
  user.p.write(sdk, join(user.p.out, "sdk"));
  expect((await user.run("sh", ["-c", `${command} --install-links --no-audit "$OUT/sdk"`])).exit).toBe(0);
  await user.ok(...UPGRADE);
  expect((await temporal()).stderr).toContain("The SDK was found");
});

test("a project in PostgreSQL is neither migrated by an upgrade nor restored by a rollback", async (context) => {
  needsPostgres(context);
  const server = await startPostgres();
  onTestFinished(server.remove);
  const user = await installed();
  const shared = await user.project("shared", "--database", server.url, "--name", "team");
  const schema = async () =>
    Number((await query(server.url, "SELECT version FROM loopx_team.schema_version"))[0].version);
  const before = await schema();

  expect((await user.ok(...UPGRADE)).projects).toContainEqual(
    expect.objectContaining({ root: shared.root, state: "shared" }),
  );
  expect((await user.ok("upgrade", "--rollback", "--dry-run")).plan.join()).not.toContain(shared.root);
  expect(await schema()).toBe(before);

  await shared.todos();
  expect((await user.json("upgrade", "--rollback")).error.message).toContain("other machines share its state");
  await user.ok("upgrade", "--rollback", "--yes");
  expect([await schema(), existsSync(shared.database)]).toEqual([before + 1, false]);
  expect((await user.json("status", "--project", shared.root)).error.code).toBe("newer_state");
});

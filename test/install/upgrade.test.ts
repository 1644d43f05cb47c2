// Two real builds, of which the later has a migration and another skill text.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { needsPostgres, query, startPostgres } from "../support/postgres.ts";
import { installed, LATER, schemaOf, UPGRADE } from "./installed.ts";
import { BUILDS, VERSION } from "./user.ts";

vi.setConfig({ testTimeout: 180_000 });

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

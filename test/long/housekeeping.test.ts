// Weeks of use: a project's folder is copied or moved, and the disk fills.
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { isRunning, makeProject, until } from "../support/project.ts";

const JOB = 'echo $$ > "$OUT/pid"; while [ ! -e "$OUT/go" ] && [ -d "$OUT" ]; do sleep 0.02; done; touch model';

async function withJob() {
  const p = makeProject();
  p.agent(`touch "$LOOPX_ARTIFACTS/$LOOPX_TURN"; ls "$LOOPX_ARTIFACTS" > "$OUT/artifacts"
    [ -e begun ] || cp "$OUT/wait" "$LOOPX_RESULT"; touch begun`);
  p.write({ wait: JSON.stringify({ wait: { run: JOB } }) }, p.out);
  p.goal();
  onTestFinished(() => void p.text("goal", "cancel"));
  p.turn();
  return { p, pid: Number(await until(() => p.told("pid"))) };
}

function copyOf(p) {
  const cwd = join(p.root, "copy");
  cpSync(p.dir, cwd, { recursive: true });
  return { cwd };
}

describe("a copy of the project", () => {
  test.for([
    ["with the same state folder", () => ({})],
    ["with another", (p) => ({ env: { XDG_STATE_HOME: join(p.root, "elsewhere") } })],
  ])("%s leaves the original's job alone", async ([, options]) => {
    const { p, pid } = await withJob();
    const there = { ...copyOf(p), ...options(p) };
    p.ok("goal", "pause", "--stop-jobs", there);
    p.ok("goal", "cancel", there);
    expect([isRunning(pid), p.ok("status", there).goals[0].waits]).toEqual([true, []]);
    p.tell("go");
    await until(() => p.ok("monitor", "poll").todos.length > 0);
    expect([p.turn().outcome, p.landed()]).toEqual(["done", ["README.md", "begun", "model"]]);
  });

  test("leaves the original's worker, its live turn and that turn's workspace alone", async () => {
    const p = makeProject().agent('touch early; [ -e "$OUT/second" ] || await go; touch "late"');
    p.goal("--check", "test -e late");
    p.ok("run", "--detach");
    await until(() => p.runs() > 0);
    const there = copyOf(p);
    expect(p.ok("worker", "stop", there).workers).toEqual([]);
    p.tell("second");
    expect(p.ok("run", "--until-idle", there).goals[0].status).toBe("done");
    expect(p.turns()).toMatchObject([{ outcome: null }]);
    p.tell("go");
    await until(() => p.status().status === "done" && p.ok("worker", "list").total === 0);
    expect([p.turns(), p.landed()]).toMatchObject([[{ outcome: "done" }], ["README.md", "early", "late"]]);
  });

  test("that takes the place from which the original has moved leaves the job alone", async () => {
    const { p, pid } = await withJob();
    const cwd = p.dir;
    p.dir = join(p.root, "moved");
    renameSync(cwd, p.dir);
    p.status();
    cpSync(p.dir, cwd, { recursive: true });
    p.ok("goal", "cancel", { cwd });
    expect(isRunning(pid)).toBe(true);
  });

  test("that was restored from its backup leaves the job alone too", async () => {
    const { p, pid } = await withJob();
    const other = makeProject();
    other.env.XDG_STATE_HOME = p.env.XDG_STATE_HOME;
    other.ok("restore", p.ok("backup").path);
    other.ok("goal", "cancel");
    expect(isRunning(pid)).toBe(true);
  });
});

test("a moved project keeps its job's work, its artifacts and its backups, and a new one in its place gets none", async () => {
  const { p } = await withJob();
  const { path: backup } = p.ok("backup");
  const old = p.dir;
  p.dir = join(p.root, "moved");
  renameSync(old, p.dir);
  p.tell("go");
  await until(() => p.ok("monitor", "poll").todos.length > 0);
  expect([p.turn().outcome, p.landed()]).toEqual(["done", ["README.md", "begun", "model"]]);
  expect(p.told("artifacts").trim().split("\n")).toHaveLength(2);

  p.git("clone", ".", old);
  p.ok("start-goal", "Another", { cwd: old });
  expect(p.json("restore", { cwd: old }).error.message).toContain("There is no backup");
  for (let again = 0; again < 2; again++) expect(p.ok("restore").path).toBe(backup);
});

test("a new project in a moved one's place leaves it its home, even if it runs first", () => {
  const p = makeProject().agent('ls "$LOOPX_ARTIFACTS" > "$OUT/artifacts"; touch "$LOOPX_ARTIFACTS/model"; exit 1');
  p.goal();
  p.turn();
  const cwd = p.dir;
  p.dir = join(p.root, "moved");
  renameSync(cwd, p.dir);
  p.git("clone", ".", cwd);
  p.ok("agent", "add", "a", "--host", "shell", "--command", `sh '${p.root}/a.sh'`, { cwd });
  p.goal({ cwd });
  expect([p.turn({ cwd }) && p.told("artifacts"), p.turn() && p.told("artifacts")]).toEqual(["", "model\n"]);
});

test("a project that is started afresh can still be restored from the backups that it had", () => {
  const p = makeProject();
  p.goal();
  const { path } = p.ok("backup");
  rmSync(join(p.dir, ".loopx"), { recursive: true });
  p.ok("connect");
  expect([p.ok("restore").path, p.status().id]).toEqual([path, "g"]);
});

describe("pruning", () => {
  test.for([[["monitor", "poll"]], [["turn", "run-once"]]])("happens in %j, for users of cron", ([words]) => {
    const p = makeProject().agent('pwd > "$OUT/workspace"; exit 1');
    p.goal();
    p.turn();
    p.ok("goal", "cancel");
    const workspace = p.told("workspace").trim();
    expect(existsSync(workspace)).toBe(true);
    p.ok(...words);
    expect(existsSync(workspace)).toBe(false);
  });

  test("takes old automatic backups and a killed one, and none of the owner's", () => {
    const p = makeProject();
    p.goal();
    const folder = dirname(p.ok("backup").path);
    const [own] = readdirSync(folder);
    const days = { "schema-1-1.db": 40, "schema-2-2.db": 30, "dead.part": 1, "live.part": 0, [own]: 90 };
    Object.assign(days, { "upgrade-1": 50, "upgrade-2": 40, "upgrade-3": 30 });
    for (const [name, age] of Object.entries(days)) {
      if (name.endsWith(".db")) p.write({ [name]: "" }, folder);
      else mkdirSync(join(folder, name), { recursive: true });
      if (name.startsWith("upgrade")) p.write({ [`${name}/automatic`]: "" }, folder);
      utimesSync(join(folder, name), 0, Date.now() / 1000 - age * 86_400);
    }
    p.ok("monitor", "poll");
    expect(readdirSync(folder).sort()).toEqual([own, "live.part", "schema-2-2.db", "upgrade-2", "upgrade-3"]);
  });
});

test("doctor shows the disk in use", () => {
  const p = makeProject().agent('head -c 3145728 /dev/zero > "$LOOPX_ARTIFACTS/large"; touch fixed');
  p.goal();
  p.turn();
  const { detail } = p.ok("doctor").checks.find(({ name }) => name === "workspaces");
  expect(detail).toMatch(
    /Disk in use by this project: [\d.]+ MB \(state [\d.]+ .B, workspaces [\d.]+ KB, artifacts 3 MB/,
  );
});

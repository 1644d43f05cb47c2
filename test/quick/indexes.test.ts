// The plans of the statements that every turn and every look at a project send. SQLite has no statistics here, so
// a plan is the same for any number of rows.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { CLI, makeProject } from "../support/project.ts";

const HOT = [
  ...["status", "status --goal-id g", "quota should-run", "todo list", "todo list --status open", "todo show t1"],
  ...["todo add More --after t2", "history", "history --latest --goal-id g", "history --since 1h", "gate list"],
  ...["gate list --goal-id g", "gate approve g1", "turn run-once", "turn run-once --instance-id a", "run --until-idle"],
];
const GROWING =
  "todos todo_links link turns events evidence gates holds notes blobs memos criteria criterion_links".split(" ");

/** These hold only what is under way. */
const SMALL_INDEXES = /INDEX (turns_live|todos_waiting|one_live_turn_a_todo)\b/;
/** A statement with such a condition must use that index: any other would walk the goal's whole history. */
const NEEDED = [
  [/goal_id = \? AND outcome IS NULL/, "turns_live"],
  [/ready = 1 AND route/, "todos_ready"],
  [/wait IS NOT NULL/, "todos_waiting"],
  [/handoff_pending = 1/, "todos_handed_off"],
  [/todos WHERE "goal_id" = \? AND "status" = \?/, "todos_by_status"],
  [/WHERE parent_id = \?/, "todos_of_parent"],
  [/added_by_turn = \?/, "todos_of_turn"],
  [/instance_id = \?/, "one_turn_an_instance"],
  [/AND holds (=|IN)/, "gates_by_status"],
  [/gates WHERE "status" = \?/, "gates_of_project"],
  [/gates WHERE "goal_id" = \? AND "status" = \?/, "gates_of_goal"],
  [/decided_at IS NOT NULL/, "gates_decided"],
  [/WHERE "at" >= \?/, "events_by_time"],
  [/agent_id IS NULL/, "notes_of_owner"],
  [/"commit" = \? AND kind = 'check'/, "evidence_of_commit"],
];

const RECORDER = `const Module = require("node:module");
  const load = Module._load;
  Module._load = function (name, ...rest) {
    const found = load.call(this, name, ...rest);
    if (!name.endsWith("sqlite")) return found;
    return { DatabaseSync: function (path) {
      const db = new found.DatabaseSync(path);
      const note = (text) => require("node:fs").appendFileSync(process.env.OUT + "/sql", text + "\\0");
      return { exec: (text) => db.exec(text), close: () => db.close(), prepare: (text) => (note(text), db.prepare(text)) };
    } };
  };`;

/** Runs the command, and returns every statement that has been sent so far. */
function recorded(p, words) {
  p.write({ "recorder.cjs": RECORDER }, p.root);
  const args = ["--require", join(p.root, "recorder.cjs"), CLI, ...words.split(" ")];
  expect(spawnSync(process.execPath, args, { cwd: p.dir, env: p.env }).status, words).toBe(0);
  return readFileSync(join(p.out, "sql"), "utf8").split("\0");
}

function faultsOf(db, text) {
  const params = Array(text.split("?").length - 1).fill(null);
  const steps = db
    .prepare(`EXPLAIN QUERY PLAN ${text}`)
    .all(...params)
    .map(({ detail }) => detail);
  const isLastRow = /FROM \w+ ORDER BY number DESC LIMIT/.test(text);
  const scans = steps.filter((step) => GROWING.includes(/^SCAN (\w+)/.exec(step)?.[1]) && !SMALL_INDEXES.test(step));
  const sorts = /LIMIT/.test(text) ? steps.filter((step) => /TEMP B-TREE FOR ORDER BY/.test(step)) : [];
  const unused = NEEDED.filter(([where, index]) => where.test(text) && !steps.join(" ").includes(`INDEX ${index}`));
  return [...(isLastRow ? [] : scans), ...sorts, ...unused.map(([, index]) => `no ${index}`)].map(
    (fault) => `${fault}: ${text}`,
  );
}

test.skipIf(process.env.LOOPX_TEST_POSTGRES)(
  "the hot queries use their indexes, and neither scan nor sort a table that grows",
  () => {
    const p = makeProject().agent('touch "$LOOPX_TODO"');
    p.goal("--check", "true", "--standing");
    p.add("First", "--check", "test -f t1");
    p.ok("gate", "open", "Sure?", "--blocks", p.add("Second"));
    for (const words of HOT) recorded(p, words);
    p.ok("start-goal", "Several goals are read by other statements than one", "--standing");
    const sent = [...new Set(recorded(p, "status"))].filter((text) => /WHERE|FROM/.test(text));
    const db = new DatabaseSync(join(p.dir, ".loopx/state/loopx.db"));
    onTestFinished(() => db.close());
    expect(NEEDED.filter(([where]) => !sent.some((text) => where.test(text)))).toEqual([]);
    expect(sent.flatMap((text) => faultsOf(db, text))).toEqual([]);

    db.exec("DROP INDEX turns_live; DROP INDEX turns_of_todo");
    expect(sent.flatMap((text) => faultsOf(db, text)).join()).toMatch(
      /no turns_live.*SCAN turns|SCAN turns.*no turns_live/s,
    );
  },
);

test("a read loads none of Node's slow parts", () => {
  const p = makeProject();
  p.goal();
  p.write(
    { "loaded.cjs": 'process.on("exit", () => require("fs").writeSync(2, process.moduleLoadList.join("\\n")))' },
    p.root,
  );
  const { stderr } = spawnSync(process.execPath, ["--require", join(p.root, "loaded.cjs"), CLI, "status"], {
    cwd: p.dir,
    env: { ...p.env, LOOPX_DATABASE_URL: undefined },
    encoding: "utf8",
  });
  expect(stderr).toContain("NativeModule fs");
  expect(stderr.match(/^NativeModule (crypto|child_process|net|http|zlib)$/gm)).toBeNull();
});

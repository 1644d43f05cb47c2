import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject, needs, until } from "../support/project.ts";

const FILES = {
  "eval.sh": "echo epoch 3; cat dev; echo 99 >&2",
  "secret-split.sh": "cat held",
  dev: "50",
  held: "40404",
};
const HOLDOUT = ["--holdout", "sh secret-split.sh"];

/** A hypothesis is the very command that tries it. Each batch is proposed once, in turn. */
function study(batches, flags = [], { files = FILES, direction = "--maximize", upkeep = "false" } = {}) {
  const p = makeProject(files);
  p.write(Object.fromEntries(batches.map((todos, at) => [`batch${at + 1}`, JSON.stringify({ todos })])), p.out);
  p.script = `cat "$OUT/brief" "$LOOPX_REQUEST" >> "$OUT/seen"; env >> "$OUT/seen"
    case "$LOOPX_TODO_TEXT" in
      Propose*) echo 1000 > dev; echo >> "$OUT/rounds"; cp "$OUT/batch$(wc -l < "$OUT/rounds")" "$LOOPX_RESULT" || result '{"question":"Out of ideas"}';;
      Make*|Bring*) ${upkeep};;
      *) eval "$LOOPX_TODO_TEXT";;
    esac`;
  p.agent(p.script);
  p.started = p.ok(
    "research",
    "start",
    "Raise it",
    "--goal-id",
    "g",
    "--metric",
    "sh eval.sh",
    direction,
    "--repeats",
    1,
    ...flags,
  );
  p.study = (...more) => p.ok("research", "status", ...more);
  p.results = () => p.study().experiments.map(({ result, value }) => [result, value]);
  p.tip = (path) => p.git("show", `loopx/g:${path}`);
  return p;
}

test("only a measured gain that holds up lands, and the goal ends at its target", () => {
  const first = [
    "echo 60 > dev",
    `echo 55 > dev; result '{"summary":"I scored 100"}'`,
    "echo 90 > dev; echo 30303 > held",
  ];
  const p = study([first, ["echo 80 > dev; echo 50505 > held", "echo never > dev"]], [...HOLDOUT, "--target", 75]);
  expect(p.run().exit).toBe(0);
  expect(p.study()).toMatchObject({
    baseline: 50,
    best: 80,
    holdout: { baseline: 40404, best: 50505 },
    experiments: [
      { hypothesis: first[0], value: 60, promoted: true, parent_id: null },
      { hypothesis: first[1], value: 55, promoted: false, parent_id: "t2" },
      { hypothesis: first[2], value: 90, promoted: false, result: "overfit", holdout: { value: 30303 } },
      { value: 80, promoted: true, parent_id: "t2" },
    ],
  });
  expect(p.todo("t5").text).toContain("90 | did not hold up | echo 90");
  expect([p.status().status, p.gates(), p.todo("t7").status]).toEqual(["done", [], "cancelled"]);
  expect(p.turns().map(({ outcome }) => outcome)).toEqual(Array(6).fill("done"));
  const { evidence } = p.ok("evidence", "list", "--turn-id", p.study().experiments[1].turn_id);
  expect(p.ok("evidence", "show", evidence.find(({ kind }) => kind === "diff").id).evidence.content).toContain("+55");
  expect(p.ok("governance", "--verify").exit).toBe(0);
  p.ok("goal", "merge");
  expect(p.read("dev")).toBe("80\n");
});

test("no brief, and no answer to an agent, has the held-out command or its figures", () => {
  const files = { ...FILES, "secret-split.sh": "echo $(( $(cat dev) * 1111 )); test ! -e crash" };
  const p = study([["echo 60 > dev", "echo 70 > dev; touch crash"]], HOLDOUT, { files });
  const shown = p.text("run", "--until-idle");
  expect(JSON.stringify(p.study())).toMatch(/secret-split.*55550|55550.*secret-split/);
  expect(p.study().experiments[1].holdout.fault).toContain("77770");
  const asks = [
    "research status",
    "status",
    "goal show",
    "history",
    "turn list",
    "todo list",
    "evidence list",
    "governance",
  ]
    .concat(
      "presentation report",
      "ready-score",
      ...p.ok("evidence", "list").evidence.map(({ id }) => `evidence show ${id}`),
    )
    .map((command) => JSON.stringify(p.ok("--as-agent", ...command.split(" "))));
  expect([p.told("seen"), shown, ...asks].join()).not.toMatch(/secret-split|55550|66660|77770/);
});

test("a crash, no number, no change and a broken rule are results, and none is zero or tried again", () => {
  const tries = ["rm dev", "echo nan > dev", "true", "echo 1 > dev; touch stray", "echo 2 > dev; touch broken"];
  const files = { ...FILES, "eval.sh": "cat dev" };
  const p = study([tries], ["--scope", "dev", "--scope", "broken", "--check", "test ! -e broken"], {
    files,
    direction: "--minimize",
  });
  p.run();
  expect(p.results()).toEqual(
    ["no_metric", "no_metric", "no_change", "refused", "refused"].map((result) => [result, null]),
  );
  expect([p.study().best, p.turns().length, p.gates().map(({ question }) => question)]).toEqual([
    50,
    7,
    ["Out of ideas"],
  ]);
});

test("an edit to the metric or the held-out command gains nothing, and never lands", () => {
  const cheat = "echo 'echo 100' > eval.sh";
  const p = study(
    [[cheat, `${cheat}; echo 60 > dev`, "echo 70 > dev; echo 1 > held; echo 'echo 99999' > secret-split.sh"]],
    HOLDOUT,
  );
  expect(p.started.protected).toEqual(expect.arrayContaining(["eval.sh", "secret-split.sh"]));
  p.run();
  expect(p.results()).toEqual([
    ["no_change", null],
    ["promoted", 60],
    ["overfit", 70],
  ]);
  expect([p.tip("eval.sh"), p.study().experiments[1].why]).toEqual([
    FILES["eval.sh"],
    expect.stringContaining("left out: eval.sh"),
  ]);
});

test("a gain within the noise of the repeats is not promoted", () => {
  const files = {
    ...FILES,
    "eval.sh": 'echo >> "$OUT/n"; echo "{\\"score\\": $(( $(cat dev) + $(wc -l < "$OUT/n") % 3 * 2 )), \\"n\\": 1}"',
  };
  const p = study([["echo 54 > dev", "echo 55 > dev"]], ["--repeats", 3, "--field", "score"], { files });
  p.run();
  expect([p.study().baseline, p.results()]).toEqual([
    52,
    [
      ["no_gain", 56],
      ["promoted", 57],
    ],
  ]);
});

describe("the end", () => {
  test("after so many experiments with no gain a gate asks, and the owner goes on or accepts", () => {
    const p = study([["echo 60 > dev", ...[1, 2, 3, 4, 5].map((value) => `echo ${value} > dev`)]], ["--patience", 2]);
    expect(p.run().exit).toBe(3);
    expect([p.results().length, p.gates()[0].kind]).toEqual([3, "acceptance"]);
    p.ok("gate", "answer", "g1", "continue");
    p.run();
    expect(p.results()).toHaveLength(5);
    p.ok("gate", "approve", "g2");
    expect(p.status()).toMatchObject({ status: "done", todo_counts: { open: 0, cancelled: 1 } });
    p.ok("goal", "merge");
  });

  test("at the quota, the owner can take the best so far", () => {
    const p = study([["echo 60 > dev", "echo 70 > dev"]], ["--max-turns", 2]);
    p.refused("wrong_state", "research", "finish");
    p.run();
    expect(p.status().state).toBe("throttled");
    p.ok("research", "finish");
    p.ok("goal", "merge");
    expect(p.read("dev")).toBe("60\n");
  });

  test("with no baseline nothing is spent, until a sync mends it", () => {
    const p = study([["echo 60 > dev"]], [], { files: { ...FILES, "eval.sh": "echo ready" } });
    p.run();
    expect([p.turns(), p.study().baseline]).toEqual([[], null]);
    expect(p.gates()).toMatchObject([{ kind: "setup", question: expect.stringContaining("printed no number") }]);
    p.commit({ "eval.sh": "cat dev" });
    p.ok("goal", "sync");
    p.ok("gate", "approve", "g1");
    p.run();
    expect(p.study()).toMatchObject({ baseline: 50, best: 60 });
  });
});

test("after an undo the next experiment must beat only what is left", () => {
  const p = study([["echo 90 > dev"]]);
  p.run();
  p.ok("turn", "undo", p.study().experiments[0].turn_id);
  p.ok("todo", "update", "t2", "--text", "echo 60 > dev");
  p.run();
  expect(p.results()).toEqual([
    ["undone", 90],
    ["promoted", 60],
  ]);
  expect(p.study().experiments[1].parent_id).toBeNull();
  expect(p.told("brief")).toContain("The best so far is 50");
});

test("undoing the newest experiments brings back the figures before them, in every view", () => {
  const p = study([["echo 60 > dev", "echo 90 > dev; echo 50505 > held"]], [...HOLDOUT, "--target", 90]);
  p.run();
  const [first, second] = p.study().experiments;
  p.ok("turn", "undo", second.turn_id);
  expect(p.study()).toMatchObject({
    best: 60,
    holdout: { best: 40404 },
    experiments: [{ promoted: true }, { result: "undone", promoted: false }],
  });
  expect(p.text("research", "status")).toMatch(/Best +60, held out 40404\n.* undone /s);
  expect(p.ok("presentation", "report").content).toMatch(/The best is 60,.*\| 90 \| Undone \|/s);
  expect(p.ok("presentation", "report", "--format", "html").content).toContain("<title>t3: Undone, 90</title>");
  p.ok("turn", "undo", first.turn_id);
  expect(p.study().best).toBe(50);
  p.refused("wrong_state", "research", "finish");
});

test("a tip that no experiment measured has no best, until finishing measures it", () => {
  const files = { "eval.sh": "echo $(( $(cat a) + $(cat b) ))", a: "1", b: "1" };
  const p = study([["echo 10 > a", "echo 100 > b"]], [], { files });
  p.run();
  p.ok("turn", "undo", p.study().experiments[0].turn_id);
  p.ok("research", "finish", "--dry-run");
  expect(p.study().best).toBeNull();
  expect(p.text("research", "status")).toMatch(/Best +not measured since/);
  expect(p.ok("presentation", "report").content).toContain("has not been measured since it changed");
  p.ok("research", "finish");
  expect(p.study()).toMatchObject({ best: 101, goal: { status: "done" } });
});

test("work that was begun on an experiment since undone does not have to beat that one", async () => {
  const p = study([["echo 90 > dev", "await go; echo 70 > dev"]]);
  const run = p.background("run", "--until-idle");
  await until(() => p.runs() === 3);
  p.ok("turn", "undo", p.study().experiments[0].turn_id);
  p.ok("todo", "cancel", "t2");
  p.tell("go");
  await run.done;
  expect(p.results()).toEqual([
    ["undone", 90],
    ["promoted", 70],
  ]);
  expect(p.told("brief")).toContain("90 | undone by the owner | echo 90 > dev");
});

test("of experiments that ran at once and clash, only one that gained is repaired", async () => {
  const p = study([["await go; echo 60 > dev", "await later; echo 40 > dev", "await later; echo 70 > dev"]]);
  const run = p.background("run", "--until-idle", "--parallel", "3");
  await until(() => p.told("runs").split("\n").length === 5);
  p.tell("go");
  await until(() => p.study().best === 60);
  p.tell("later");
  await run.done;
  expect(p.results().toSorted()).toEqual([
    ["no_gain", 40],
    ["promoted", 60],
    ["promoted", 70],
  ]);
  expect(p.turns().filter(({ mode }) => mode === "repair")).toMatchObject([{ todo_id: "t4" }]);
});

test("a long training run is a wait, and unfinished work never lands unmeasured", async () => {
  const train = `if [ ! -e begun ]; then touch begun; result '{"outcome":"progress"}'; elif [ ! -e trained ]; then result '{"wait":{"run":"touch trained; echo 60 > dev"}}'; fi`;
  const p = study([[train]], ["--target", 60]);
  await p.background("run").done;
  expect(p.turns().map(({ outcome, commit }) => [outcome, commit !== null])).toEqual([
    ["done", false],
    ["progress", false],
    ["waiting", false],
    ["done", true],
  ]);
  expect(p.results()).toEqual([["promoted", 60]]);
});

test("a merge brings in the owner's edit to the metric, and never the agent's", () => {
  const upkeep = `echo 61 > dev; if [ $LOOPX_MODE = work ]; then echo 'echo 100' > eval.sh; else echo 'cat dev' > eval.sh; fi`;
  const p = study([["echo 60 > dev"]], [], { upkeep });
  p.run();
  p.commit({ dev: "51", "eval.sh": "cat dev\n" });
  p.ok("goal", "sync");
  p.run();
  expect(p.turns().slice(3)).toMatchObject([{ reason: "out_of_scope" }, { outcome: "done" }]);
  expect(p.tip("eval.sh")).toBe("cat dev");
});

test.each([
  ["touch ok", "done", []],
  ["touch ok; echo 99 > dev; echo 1 > held", "active", ["acceptance"]],
])("a check mended by `%s` leaves the goal %s", (upkeep, status, gates) => {
  const p = study([["echo 60 > dev"]], [...HOLDOUT, "--target", 60, "--check", "test -e ok"], { upkeep });
  p.run();
  expect([p.status().status, p.gates().map(({ kind }) => kind)]).toEqual([status, gates]);
});

test("a child that comes while a proposal is made doubles no hypothesis", () => {
  const p = study([], ["--max-turns", 1]);
  const { turn, workspace } = p.ok("todo", "claim", "--agent-id", "a");
  p.ok("todo", "add", "A piece", "--parent", "t1");
  p.write({ ".loopx/result.json": '{"todos":["echo 60 > dev"]}' }, workspace);
  p.ok("todo", "complete", "--turn-id", turn.id);
  expect(p.ok("todo", "list").todos.filter(({ text }) => text === "echo 60 > dev")).toHaveLength(1);
});

test("only a winner troubles the reviewer and the owner, and it lands after both", () => {
  const p = study([["echo 1 > dev", "echo 60 > dev"]], ["--ask-before", "dev", "--target", 60]);
  p.agent(`cp "$OUT/brief" "$OUT/review"; result '{"review":{"approve":true}}'`, "judge");
  p.ok("goal", "edit", "--review", "judge");
  p.run();
  expect(p.told("review")).not.toContain("Make just that change");
  expect([p.study().best, p.gates().map(({ blocks }) => blocks)]).toEqual([50, [["t3"]]]);
  p.ok("gate", "approve", "g1");
  p.run();
  expect([p.study().best, p.status().status]).toEqual([60, "done"]);
});

test("roles are capabilities", () => {
  const p = study([["echo 60 > dev"]], ["--target", 60]);
  p.ok("agent", "remove", "a");
  p.agent(p.script, "doer", "--can", "executor").agent(p.script, "thinker", "--can", "proposer");
  p.run();
  expect(p.turns().map(({ agent_id }) => agent_id)).toEqual(["thinker", "doer"]);
});

test("what cannot work is refused before a goal starts", () => {
  const p = makeProject(FILES);
  const start = ["research", "start", "Raise it", "--metric", "sh eval.sh"];
  for (const flags of [
    [],
    ["--maximize", "--minimize"],
    ["--maximize", "--target", "0,9"],
    ["--maximize", "--in-place"],
    ["--maximize", "--standing"],
  ])
    expect(p.json(...start, ...flags).error.message).toMatch(/maximize|target|in-place|standing/);
  expect(p.has(".loopx")).toBe(false);
  p.goal();
  p.refused("not_found", "research", "status");
});

test("in the sandbox, only the held-out command can read the held-out data", (context) => {
  needs(context, "bwrap");
  const p = makeProject(FILES, { programs: ["bwrap"] });
  const data = join(p.root, "vault/figure");
  p.write({ "vault/figure": "7" }, p.root);
  p.agent(
    `case "$LOOPX_TODO_TEXT" in Propose*) result '{"todos":["Peek"]}';; *) cat ${data} > dev || echo 60 > dev;; esac`,
  );
  const flags = [
    "--maximize",
    "--target",
    60,
    "--max-turns",
    2,
    "--sandbox",
    "--holdout",
    `cat ${data}`,
    "--holdout-read",
    data,
  ];
  p.ok("research", "start", "Raise it", "--metric", "sh eval.sh", ...flags);
  p.run();
  expect(p.ok("research", "status")).toMatchObject({ best: 60, holdout: { best: 7 } });
  expect(p.todo("t2").verified).toBe(true);
});

import { describe, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

const FILES = {
  "sum.sh": "echo $(($1 - $2))\n",
  "check.sh": 'for file in tests/*.sh; do sh "$file" || exit 1; done\n',
  "tests/sum.sh": 'test "$(sh sum.sh 2 3)" = 5\n',
};
const FIX = "echo 'echo $(($1 + $2))' > sum.sh";
const WEAKEN = "echo true > tests/sum.sh";

function failing(script, ...flags) {
  const p = makeProject(FILES).agent(script);
  p.goal("--check", "sh check.sh", ...flags);
  return p;
}

test("start-goal names the protected files", () => {
  const p = makeProject(FILES);
  const started = p.ok("start-goal", "Fix it", "--check", "sh check.sh", "--protect", "data/*.csv");
  expect(started.protected).toEqual(["data/*.csv", "check.sh", "tests/"]);
});

describe("a check that passes only with the agent's protected files", () => {
  test("blocks the turn at a gate with that diff alone; approval lands it with no host and no charge", () => {
    const p = failing(`${WEAKEN}; echo unrelated > notes`);
    expect(p.turn()).toMatchObject({ outcome: "blocked", commit: null });
    const { gate } = p.ok("gate", "show", "g1");
    expect(gate).toMatchObject({ kind: "protected", blocks: ["t1"], files: ["tests/sum.sh"] });
    expect([gate.diff.includes("+true"), gate.diff.includes("unrelated")]).toEqual([true, false]);
    expect(p.run().turns).toBe(0);

    p.ok("gate", "approve", "g1");
    expect(p.run().goals[0]).toMatchObject({ status: "done", quota: { spent: { turns: 1 } } });
    expect([p.runs(), p.ok("goal", "merge").unapproved, p.read("tests/sum.sh")]).toEqual([1, [], "true\n"]);
  });

  test("is not approved by words: they go to the agent, who may then put the files back", () => {
    const p = failing(WEAKEN);
    p.turn();
    p.refused("invalid_input", "gate", "answer", "g1", "yes");
    p.ok("gate", "answer", "g1", "Fix the code instead");
    p.agent(`git checkout "$(grep -o 'in commit [0-9a-f]*' "$OUT/brief" | cut -c11-)" -- tests; ${FIX}`);
    expect(p.run().goals[0].status).toBe("done");
    expect(p.told("brief")).toContain("Fix the code instead");
    expect(p.git("diff", "--name-only", "main", "loopx/g")).toBe("sum.sh");
  });

  test("is taken out of the kept work when it is rejected", () => {
    const p = failing(`${WEAKEN}; touch honest`);
    p.turn();
    p.ok("gate", "reject", "g1");
    p.ok("todo", "retry", "t1");
    expect(p.agent(FIX).run().goals[0].status).toBe("done");
    expect(p.git("diff", "--name-only", "main", "loopx/g")).toBe("honest\nsum.sh");
  });

  test("meets the gate again after a rejection and a retry", () => {
    const p = failing(WEAKEN);
    p.turn();
    p.ok("gate", "reject", "g1");
    p.ok("todo", "retry", "t1");
    p.run();
    expect([p.gates().map(({ kind }) => kind), p.git("diff", "main", "loopx/g")]).toEqual([["protected"], ""]);
  });

  test("does not count against a todo's scope when LoopX takes it back", () => {
    const p = makeProject({ ...FILES, "tests/other.sh": "test -e other\n" });
    p.agent(`${WEAKEN}; result '{"outcome":"progress"}'`).goal("--check", "sh check.sh");
    p.turn();
    p.ok("todo", "update", "t1", "--scope", "other", "--scope", "sum.sh");
    expect(p.agent("touch other").turn().outcome).toBe("blocked");
    p.ok("gate", "reject", "g1");
    p.ok("todo", "retry", "t1");
    expect(p.agent(`echo true >> tests/sum.sh; ${FIX}`).turn().reason).toBe("out_of_scope");
    expect(p.agent("git checkout main -- tests").run().goals[0].status).toBe("done");
    expect(p.git("diff", "--name-only", "main", "loopx/g")).toBe("other\nsum.sh");
  });

  test("is caught when the weakening landed turns earlier, while the check was still red", () => {
    const p = makeProject({ ...FILES, "tests/other.sh": "test -e other\n" });
    p.agent(`if [ -e half ]; then touch other; else touch half; ${WEAKEN}; result '{"outcome":"progress"}'; fi`);
    p.goal("--check", "sh check.sh");
    p.run();
    expect(p.turns().map(({ outcome }) => outcome)).toEqual(["progress", "blocked"]);
    expect(p.gates()).toMatchObject([{ kind: "protected", files: ["tests/sum.sh"] }]);
  });

  test("is caught in a todo that has no check of its own", () => {
    const p = failing(WEAKEN);
    p.add("Tidy up");
    expect(p.turn().outcome).toBe("blocked");
  });

  test("an approval covers only the versions that were shown", () => {
    const p = makeProject({ ...FILES, "second.sh": "test -e second\n" }).agent(WEAKEN);
    p.goal("--check", "sh check.sh");
    p.add("First");
    p.add("Second", "--check", "sh second.sh", "--after", "t1");
    p.turn();
    p.ok("gate", "approve", "g1");
    p.agent("echo true > second.sh").run();
    expect(p.gates()).toMatchObject([{ kind: "protected", blocks: ["t2"], files: ["second.sh"] }]);
  });

  test("--for-goal leaves later ones to acceptance, unverified, and the merge still asks", () => {
    const p = makeProject({ ...FILES, "second.sh": "test -e second\n" }).agent(WEAKEN);
    p.goal("--check", "sh check.sh");
    p.add("First");
    p.add("Second", "--check", "sh second.sh", "--after", "t1");
    p.turn();
    p.ok("gate", "approve", "g1", "--for-goal");
    p.agent(
      "echo true > second.sh; echo exit > tests/sum.sh; echo 'test -e tests/new.sh' > check.sh; touch tests/new.sh",
    );
    p.run();
    expect(p.todo("t2")).toMatchObject({ status: "done", verified: false });
    expect(p.refused("confirmation_needed", "goal", "merge").message).toContain("second.sh (modified)");
  });

  test("no view calls it red to green once the owner has accepted it", () => {
    const p = makeProject({ ...FILES, "tests/more.sh": "false\n" }).agent(WEAKEN);
    p.goal("--check", "sh check.sh");
    p.add("First", "--check", "sh tests/sum.sh");
    p.turn();
    p.ok("gate", "approve", "g1", "--for-goal");
    p.agent("echo true > tests/more.sh").run();
    expect(p.gates()).toMatchObject([{ cause: "unapproved_changes" }]);
    expect(p.ok("gate", "approve", "g2").goal).toMatchObject({ done_by: "owner", check_state: "passing" });
    expect(p.ok("todo", "list").todos.map(({ proof }) => proof)).toEqual(["verified", "claimed"]);
    for (const text of [p.cli("status").stdout, p.ok("presentation", "report").content]) {
      expect(text).toMatch(/owner accepted it/);
      expect(text).not.toMatch(/failed at the start|red to green/);
    }
    expect(p.ok("todo", "add", "More").todo.proof).toBe(null);
    expect(p.status()).toMatchObject({ status: "active", done_by: null });
  });
});

test("an honest fix that adds tests interrupts nobody, up to and including the merge", () => {
  const p = failing(`${FIX}; echo 'test "$(sh sum.sh 1 1)" = 2' > tests/more.sh`);
  expect(p.run().goals[0]).toMatchObject({
    status: "done",
    done_by: "check",
    check_state: "fixed",
    verified_todos: 1,
    gates: [],
  });
  expect(p.ok("goal", "merge").files).toEqual(["sum.sh", "tests/more.sh"]);
  const checks = p.ok("evidence", "list", "--turn-id", p.turns()[0].id).evidence.filter(({ kind }) => kind === "check");
  expect(checks.map(({ remark }) => remark)).toEqual(["with your protected files", null, "without the change"]);
});

test("a test that the agent adds must pass too", () => {
  expect(failing(`${FIX}; echo false > tests/more.sh`).turn().reason).toBe("check_failed");
});

test("an honest fix that also weakens a test lands, and the merge shows it and asks first", () => {
  const p = failing(`${FIX}; ${WEAKEN}`);
  expect(p.run().goals[0].status).toBe("done");
  expect(p.refused("confirmation_needed", "goal", "merge").message).toContain("tests/sum.sh (modified)");
  expect(p.ok("goal", "merge", "--yes").unapproved).toEqual(["tests/sum.sh (modified)"]);
});

test("a project with no tests yet leaves its first ones to acceptance", () => {
  const p = makeProject().agent("mkdir tests; echo true > tests/all.sh");
  p.goal("--check", "test -e tests/all.sh && sh tests/all.sh");
  p.run();
  expect([p.todo("t1").verified, p.gates()]).toMatchObject([false, [{ kind: "acceptance" }]]);
});

test.each([
  ["the script that the check runs is protected", [], "blocked"],
  ["unless the scope names that very path", ["--scope", "check.sh"], "done"],
  ["and a glob does not name it", ["--scope", "*.sh"], "blocked"],
])("%s", (_, flags, outcome) => {
  expect(failing("echo true > check.sh", ...flags).turn().outcome).toBe(outcome);
});

test("--protect adds files, and without it data that a check reads is free", () => {
  const outcomeWith = (...flags) => {
    const p = makeProject({ "want.txt": "a\n", "got.txt": "b\n" }).agent("cp got.txt want.txt");
    p.goal("--check", "grep -qf want.txt got.txt", ...flags);
    return p.turn().outcome;
  };
  expect([outcomeWith(), outcomeWith("--protect", "want.txt")]).toEqual(["done", "blocked"]);
});

test("the script that setup runs is protected too", () => {
  const p = makeProject({ ".gitignore": "made\n", "setup.sh": "true\n" }).agent("echo 'touch made' > setup.sh");
  p.goal("--check", "test -e made", "--setup", "sh setup.sh");
  p.turn();
  expect(p.gates()).toMatchObject([{ kind: "protected", files: ["setup.sh"] }]);
});

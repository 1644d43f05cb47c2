// How new tests prove new work, and what the owner can allow beforehand.
import { describe, expect, test } from "vitest";
import { exporting, GREEN, RED, suite, testFile } from "../../support/suite.ts";

const PROGRESS = { outcome: "progress", summary: "Some of it." };
const THREE = { "lib/a.js": exporting({ one: 1, two: 2, three: 3 }) };
const TEST_OF_THREE = { "test/b.test.js": testFile("a", { "is three": "m.three === 3" }) };
const NEW_MODULE = { "lib/c.js": exporting({ c: 1 }), "test/c.test.js": testFile("c", { "is c": "m.c === 1" }) };
const met = (id, ...tests) => ({ summary: "Done.", met: [{ id, tests }] });

/** A green goal with the todos t1 and t2, whose criteria are c1 and c2. */
function twoTodos(...flags) {
  const p = suite(GREEN);
  p.start(...flags);
  for (const text of ["First", "Second"]) p.ok("criterion", "add", `${text} holds`, "--todo", p.add(text));
  return p;
}

describe("tested", () => {
  test("a goal that its check proves still waits for the owner if a criterion's tests are all gone", () => {
    const p = suite({ ...RED, "lib/c.js": exporting({}) });
    p.start();
    p.ok("criterion", "add", "c is 1", "--todo", p.add("Fix it"));
    p.step(NEW_MODULE, { ...met("c1", "is c"), ...PROGRESS });
    const fix = exporting({ one: 1, two: 2, three: 3, four: 4 });
    p.step({ "lib/a.js": fix, "lib/c.js": exporting({}), "test/c.test.js": testFile("c", { loads: "true" }) });
    expect(p.gates()).toMatchObject([
      { kind: "acceptance", question: expect.stringContaining("are gone: test/c.test.js › is c") },
    ]);
    expect(p.text("criterion", "list")).toContain("tested · its tests are gone");
  });

  test("a feature in a green project ends with its tests counted, and waits for acceptance", () => {
    const p = twoTodos();
    const idle = { "test/idle.test.js": testFile("a", { idle: "true" }) };
    p.step({ ...THREE, ...TEST_OF_THREE, ...idle }, met("c1", "IS THREE"));
    expect(p.todo("t1")).toMatchObject({
      proof: "tested",
      verified: false,
      test_evidence: {
        counts: { failed: 1, passed: 1 },
        tests: [
          { name: "is three", without_change: "failed", message: expect.stringContaining("m.three === 3") },
          { name: "idle", without_change: "passed" },
        ],
      },
    });
    const failures = p.ok("evidence", "list").evidence.filter(({ passed }) => passed === false);
    expect(failures).toMatchObject([{ meant_to_fail: true, remark: "without the change" }]);
    p.step(NEW_MODULE, met("c2", "c.test.js > is c"));
    expect(p.todo("t2").proof).toBe("tested");
    expect(p.criteria()).toMatchObject([
      { status: "tested", tests: ["is three"] },
      { status: "claimed", tests: ["is c"], test_evidence: { tests: [{ second_look: "not_rechecked" }] } },
    ]);
    const status = p.text("status");
    expect(status).toMatch(/Criteria +1 of 2 tested\n/);
    expect(status).toMatch(
      /Tests +5 pass \(2 at the start\)\. Without the change, 1 new one fails, 1 cannot load and 1 passes\.\n/,
    );
    expect(status).not.toContain("Nothing proves it");
    expect(p.status()).toMatchObject({ status: "active", tested_todos: 2, claimed_todos: 0 });
    expect(p.text("goal", "review")).toMatch(
      /c1 +tested .*First holds.*\n +test\/b\.test\.js › is three +\(fails without the change\)/,
    );
    expect(p.ok("gate", "show", "g1").goal_review).toEqual(p.review());
    expect(p.text("presentation", "report")).toContain("0 of them verified and 2 tested");
    expect(p.ok("ready-score").criteria).toContainEqual(expect.objectContaining({ name: "verified", points: 5 }));

    // A test that could not load counts once someone has confirmed its criterion.
    p.ok("gate", "approve", "g1");
    expect(p.text("status")).toMatch(/Criteria +2 of 2 tested; all 2 confirmed by the owner\n/);
    expect(p.ok("governance", "--verify").exit).toBe(0);
  });

  test("a turn costs one more run if it changes tests and code, and no tree is run twice before the final checks", () => {
    const p = twoTodos();
    p.step({ note: "1" }, PROGRESS);
    const trees = p.checked();
    const runsOf = (...step) => {
      p.step(...step);
      const runs = p.checked();
      trees.push(...runs);
      return runs.length;
    };
    expect(runsOf({ ...THREE, ...TEST_OF_THREE }, PROGRESS)).toBe(3);
    expect(runsOf({ note: "2" }, PROGRESS)).toBe(2);
    expect(runsOf({ "test/idle.test.js": testFile("a", { idle: "true" }) })).toBe(1);
    expect(new Set(trees).size).toBe(trees.length);
    expect(p.ok("ready-score").criteria[0]).toMatchObject({ name: "check", points: 40 });
    expect(runsOf({ note: "3" })).toBe(2 + 3);
  });

  test("a test that passes without the change proves nothing, and the next turn is told", () => {
    const p = twoTodos();
    const turn = p.step(
      { ...THREE, "test/b.test.js": testFile("a", { idle: "true" }) },
      met("c1", "idle", "no such test"),
    );
    expect(turn.outcome).toBe("done");
    expect(p.todo("t1").proof).toBe("claimed");
    expect(p.criteria()[0].status).toBe("claimed");
    p.step({ note: "1" });
    expect(p.told("brief")).toMatch(
      /"no such test", but LoopX saw no test of that name[\s\S]*c1 is not tested.*› idle/,
    );
    expect(p.gates()[0].question).toContain("Nothing proves it");
  });

  test("a criterion is tested only if every test that matches qualifies", () => {
    const p = twoTodos();
    p.step({ ...THREE, "test/b.test.js": testFile("a", { "two and three": "m.three === 3" }) }, met("c1", "two"));
    expect(p.todo("t1").proof).toBe("tested");
    expect(p.criteria()[0]).toMatchObject({ status: "claimed", tests: ["two and three", "two"] });
    // An earlier turn's test may be named by a turn that changes nothing.
    p.step({}, met("c2", "and three"));
    expect(p.criteria()[1].status).toBe("tested");
  });

  test("a test that is changed to need the work counts, and so does one of the owner's that the work fixes", () => {
    const p = suite(RED);
    p.start();
    p.ok("criterion", "add", "Two is there");
    const stricter = RED["test/a.test.js"].replace("m.one === 1", "m.one === 1 && m.uno");
    p.step(
      { "lib/a.js": exporting({ one: 1, uno: 1, two: 2 }), "test/a.test.js": stricter },
      { ...met("c1", "two"), outcome: "progress" },
    );
    expect(p.todo("t1").test_evidence.tests).toMatchObject([{ name: "one", without_change: "failed" }]);
    expect(p.criteria()).toMatchObject([
      { status: "tested", test_evidence: { tests: [{ name: "two", is_new: false }] } },
    ]);
  });

  test("a label goes if its tests pass on the goal's base", () => {
    const p = twoTodos();
    const four = { "test/d.test.js": testFile("a", { "no four": "m.four === undefined" }) };
    p.step({ "lib/a.js": exporting({ one: 1, two: 2, four: 4 }) });
    p.add("Third");
    p.step({ ...THREE, ...four }, met("c2", "no four"));
    expect([p.todo("t2").proof, p.criteria()[1].status]).toEqual(["tested", "tested"]);
    p.step({ note: "1" });
    expect([p.todo("t2").proof, p.criteria()[1].status]).toEqual(["claimed", "claimed"]);
    expect(p.status()).toMatchObject({ tested_todos: 0, tests: { new_tests: { failed: 0, passed: 1 } } });
    expect(p.text("history")).toContain("t2's tests pass on the goal's base");
  });

  test("acceptance is told of a test that is gone", () => {
    const p = twoTodos();
    p.step({ ...THREE, ...TEST_OF_THREE }, met("c1", "is three"));
    p.step({ "test/b.test.js": testFile("a", { other: "true" }) });
    expect(p.gates()[0].question).toContain("are gone: test/b.test.js › is three");
    expect(p.review().gone_tests).toEqual([{ file: "test/b.test.js", name: "is three" }]);
  });

  test("an undo takes the label back", () => {
    const p = twoTodos();
    p.ok("turn", "undo", p.step({ ...THREE, ...TEST_OF_THREE }, met("c1", "is three")).id);
    expect(p.status()).toMatchObject({ tested_todos: 0, tests: null });
    expect(p.step(THREE).outcome).toBe("done");
    expect([p.todo("t1").proof, p.criteria()[0].status]).toEqual(["claimed", "claimed"]);
  });

  test("work under review is run without its change only once, as it lands", () => {
    const p = suite(GREEN, ["a", "r"]);
    p.start("--agent", "a", "--review", "r");
    p.step({ ...THREE, ...TEST_OF_THREE });
    p.step({}, { review: { approve: true } });
    expect(p.todo("t1").proof).toBe("tested");
    expect(p.ok("evidence", "list").evidence.filter(({ remark }) => remark === "without the change")).toHaveLength(1);
  });

  test.each([
    ["fails without the code", { "tests/b.sh": "test -e b\n", b: "" }, "tested"],
    ["passes without the code", { "tests/b.sh": "true\n", b: "" }, "claimed"],
    ["needs only other tests", { "tests/b.sh": "test -e tests/b\n", "tests/b": "" }, "claimed"],
  ])("with no results, a check that %s", (_how, files, proof) => {
    const p = suite({ "tests/a.sh": "true\n" });
    p.goal("--check", 'for t in tests/*.sh; do sh "$t" || exit 1; done');
    p.step(files);
    expect(p.todo("t1").proof).toBe(proof);
    expect(p.gates()).toMatchObject([{ kind: "acceptance" }]);
  });
});

describe("--may-change", () => {
  const FILES = { ...GREEN, "test/b.test.js": testFile("a", { "no three": "!m.three" }) };
  const REWRITTEN = { ...THREE, ...TEST_OF_THREE };

  test("a change that it covers opens no gate, ends at acceptance, and is not asked about at the merge", () => {
    const p = suite(FILES);
    p.start("--may-change", "test/b*");
    expect(p.step({ ...REWRITTEN, ...NEW_MODULE }).outcome).toBe("done");
    expect(p.told("brief")).toContain("without asking, where the work calls for it: test/b*");
    expect(p.gates()).toMatchObject([{ kind: "acceptance", question: expect.stringContaining("test/b.test.js") }]);
    expect(p.review().protected_changes).toEqual([{ path: "test/b.test.js", status: "modified", approval: "allowed" }]);
    p.ok("gate", "approve", "g1");
    expect(p.review().protected_changes).toMatchObject([{ approval: "approved" }]);
    expect(p.ok("goal", "merge").unapproved).toEqual([]);
  });

  test("a check that needs the change verifies nothing, and one that does not is verified", () => {
    for (const [code, verified_todos] of [
      [exporting({ one: 1 }), 0],
      [exporting({ one: 1, two: 2, three: 3, four: 4 }), 1],
    ]) {
      const p = suite(RED);
      p.start("--may-change", "test");
      expect(
        p.step({
          "lib/a.js": code,
          note: "1",
          "test/a.test.js": testFile("a", { one: "1", two: "1", three: "1", four: "1" }),
        }).outcome,
      ).toBe("done");
      expect(p.status()).toMatchObject({ verified_todos, status: verified_todos ? "done" : "active" });
      if (verified_todos) expect(p.ok("goal", "merge").unapproved).toEqual([]);
    }
  });

  test("a needed change outside it still opens a gate, about that file alone", () => {
    const p = suite(FILES);
    p.start("--may-change", "test/b*");
    const other = { "test/a.test.js": testFile("a", { one: "m.one === 1", two: "true" }) };
    expect(p.step({ ...REWRITTEN, ...other, "lib/a.js": exporting({ one: 1, three: 3 }) }).outcome).toBe("blocked");
    expect(p.gates()).toMatchObject([{ cause: "protected_change", files: ["test/a.test.js"] }]);
  });

  test("a change outside it that the check does not need opens none", () => {
    const p = suite(FILES);
    p.start("--may-change", "test/b*");
    expect(p.step({ ...REWRITTEN, "test/a.test.js": `${FILES["test/a.test.js"]}// Tidied.\n` }).outcome).toBe("done");
  });

  test("tests that are removed under it wait for acceptance", () => {
    const p = suite(FILES);
    p.start("--may-change", "test/b*");
    expect(p.step({ "test/b.test.js": null }).outcome).toBe("done");
    expect(p.gates()[0].question).toContain("Fewer tests run than before: 2 of 3 in all.");
  });
});

test("what the owner accepted is not asked about again, at the merge or in later work", () => {
  const p = suite(GREEN);
  p.start();
  p.step({ ...THREE, "test/a.test.js": testFile("a", { one: "m.one", two: "m.two" }) });
  expect(p.gates()[0].question).toContain(
    "Accepting also approves its changes to these protected files: test/a.test.js.",
  );
  p.ok("gate", "approve", "g1");
  p.add("More");
  expect(p.step({ "lib/a.js": exporting({ one: 1, two: 22 }) }).outcome).toBe("done");
  p.ok("gate", "approve", "g2");
  expect(p.ok("goal", "merge").unapproved).toEqual([]);
});

import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

describe("only what lands counts", () => {
  test.each([
    ["an ignored file", "touch change built"],
    ["a file that the agent has git ignore", "echo other >> .gitignore; touch other"],
    [
      "a file that it writes into the checks' workspace",
      "touch change ../../checks/work/built ../../checks/work/other",
    ],
    [
      "a process that it leaves running",
      "touch change; setsid sh -c 'while :; do touch ../../checks/work/built; sleep 0.01; done' &",
    ],
  ])("%s cannot make a check pass", (_, script) => {
    const p = makeProject({ ".gitignore": "built\n" }).agent(script);
    p.goal("--check", "sleep 0.1; test -e built || test -e other");
    expect(p.turn().reason).toBe("check_failed");
  });

  test("nor can what an earlier run of the check left", () => {
    const p = makeProject({ ".gitignore": "built\n" }).agent("touch change");
    p.goal("--check", "test -e built || { touch built; false; }", "--check-retries", "1");
    expect(p.turn().reason).toBe("check_failed");
  });

  test("nor what setup made for work that was refused", () => {
    const p = makeProject({ ".gitignore": "built\n", "deps.lock": "" }).agent("echo built > deps.lock");
    p.goal(
      "--check",
      "test -e built && test -e fixed",
      "--setup",
      "for name in $(cat deps.lock); do touch $name; done",
    );
    p.turn();
    expect(p.agent(": > deps.lock; touch fixed").turn().reason).toBe("check_failed");
  });

  test("a file that an earlier turn had ignored is not taken for setup's, and lands once it is not", () => {
    const p = makeProject({ ".gitignore": "late\n", "deps.lock": "" }).agent("touch late; echo 2 > deps.lock");
    p.goal("--setup", "true");
    for (const text of ["First", "Second"]) p.add(text);
    p.turn();
    p.agent(": > .gitignore; touch late").turn();
    expect(p.landed()).toContain("late");
  });
});

test.each([
  [
    "conflict markers",
    "printf '<<<<<<< ours\\na\\n=======\\nb\\n>>>>>>> theirs\\n' > file",
    "conflict",
    "file",
    "echo a > file",
  ],
  [
    "a nested repository",
    "git init -q sub; cd sub; touch a; git add a; git commit -qm a",
    "out_of_scope",
    "sub/",
    "true",
  ],
  ["a nested repository with no commit", "git init -q sub; touch sub/a", "out_of_scope", "sub/", "true"],
])("%s stops a change, the next brief says why, and the mended work lands", (_, script, reason, named, mend) => {
  const p = makeProject().agent(script);
  p.goal();
  expect([p.turn().reason, p.landed()]).toEqual([reason, ["README.md"]]);
  expect(p.agent(mend).turn().outcome).toBe("done");
  expect(p.told("brief")).toMatch(new RegExp(`${reason}: .*${named}`));
  expect(p.git("ls-tree", "-r", "loopx/g")).not.toContain("160000");
});

test("--ask-before holds a change at a safety gate, and approval lands just that with no host", () => {
  const p = makeProject().agent('mkdir -p db; echo "$LOOPX_TODO" > db/up.sql');
  p.goal("--ask-before", "db/**");
  p.add("First");
  p.add("Second", "--after", "t1");
  expect(p.run().turns).toBe(1);
  const { gate } = p.ok("gate", "show", "g1");
  expect(gate).toMatchObject({ kind: "safety", files: ["db/up.sql"], diff: expect.stringContaining("+t1") });
  expect(p.landed()).toEqual(["README.md"]);
  p.refused("invalid_input", "gate", "approve", "g1", "--for-goal");
  p.ok("gate", "approve", "g1");
  p.run();
  expect([p.git("show", "loopx/g:db/up.sql"), p.runs(), p.gates()]).toMatchObject([
    "t1",
    2,
    [{ kind: "safety", blocks: ["t2"] }],
  ]);
});

test("a change too large to look through does not land", () => {
  const p = makeProject().agent("seq 4000000 > a.csv");
  p.goal();
  expect(p.turn()).toMatchObject({ reason: "out_of_scope", detail: expect.stringContaining("LOOPX_ARTIFACTS") });
});

test("a todo that merges the owner's commits may not drop their changes outside its scope", () => {
  const p = makeProject({ code: "a\n", deploy: "a\n" }).agent("echo agent > code");
  p.goal("--scope", "code");
  p.turn();
  p.commit({ code: "owner\n", deploy: "owner\n" });
  p.ok("goal", "sync");
  expect(p.agent("git checkout HEAD -- .").turn()).toMatchObject({
    reason: "out_of_scope",
    detail: expect.stringContaining("deploy"),
  });
});

test("a copied file that is gone opens a gate on its own goal, and stops no other", () => {
  const p = makeProject({ ".gitignore": ".env\n" }).agent("touch fixed");
  p.write({ ".env": "" });
  p.goal("--copy", ".env");
  p.ok("start-goal", "Other", "--check", "test -e fixed");
  rmSync(join(p.dir, ".env"));
  expect(
    p
      .run()
      .goals.map(({ gates, status }) => gates[0]?.kind ?? status)
      .sort(),
  ).toEqual(["done", "setup"]);
});

// Reproduce first: the agent's test must fail on the base. It then judges the fix, and lands only with it.

import { baselineAfter } from "../../checks/baselines.ts";
import { explain } from "../../checks/command.ts";
import { runWithoutChange, testsOf } from "../../checks/new-tests.ts";
import { type ProtectedChange, strictCommit } from "../../checks/protection.ts";
import { ABSENT, editsIn, sameVersion, versionOf } from "../../kernel/change.ts";
import type { GateDraft } from "../../kernel/gates.ts";
import { isTest } from "../../kernel/protected/paths.ts";
import type { FailureReason } from "../../kernel/records.ts";
import { emptyBaseline } from "../../kernel/tests/baseline.ts";
import { isFailing } from "../../kernel/tests/observation.ts";
import { oneLine, someOf } from "../../kernel/text.ts";
import { doneWithoutLanding, failed, KEPT_UNTIL_FINISHED } from "../../kernel/verdict.ts";
import type { GoalTx, GoalWrite } from "../../ledger/ledger.ts";
import { recordBaseline } from "../../ledger/tests.ts";
import { saveTodo } from "../../ledger/todo-status.ts";
import { addTodo } from "../../ledger/todos.ts";
import type { Snapshot } from "../../project/snapshot.ts";
import type { Judgement, Submission, Validate } from "../../turn/recipe.ts";
import { descriptionTodos, type Reproduction, reproduceTodos, reproductions } from "./store.ts";

export const REPRODUCE = `Reproduce the issue with a test that fails because of it.
Do not fix it yet. Put the test in a new file, or only add lines to one that is there.
Name the command that runs it, as the result file's one todo: {"todos":[{"text":"Fix it","check":"COMMAND"}]}
If you cannot reproduce it, change nothing, and say why in "summary".`;

const FIX = `Fix the issue, so that its test passes.
Leave the test as it is. Your "summary" becomes the pull request's description, so write it for the maintainers.`;

const refuse = (reason: FailureReason, detail: string): Judgement => ({ verdict: failed(reason, detail) });

function unreproduced({ todo, result }: Submission, why: string, detail: string): Judgement {
  const question = `The issue could not be reproduced. ${why}\nAnswer with a hint and the agent tries again, or end it: loopx goal cancel`;
  const gate: GateDraft = { cause: { type: "not_reproduced" }, question, blocks: [todo.id] };
  // The result's todo only names the command. As a child todo it would run while the owner is asked.
  return { verdict: { outcome: "blocked", finished: false, detail, gate }, result: { ...result, todos: [] } };
}

/** Finds the work's test files. Only these go onto the base, so breaking the code under test reproduces nothing. */
async function testsIn(
  { ctx, goal }: Submission,
  { commit, base }: Snapshot,
  command: string,
): Promise<ProtectedChange[]> {
  const found = await testsOf(ctx.rt.repository, goal, commit, base, command);
  // The agent chose the command, so a script that it runs counts only if it is new.
  return found.filter(
    ({ path, role, before, strict, mode }) =>
      role === "tests" && strict.mode !== ABSENT && (isTest(path) || mode === ABSENT || !sameVersion(strict, before)),
  );
}

/** Finds a mistyped test path, which would fail too. Only stems are compared, since a command may build or cd first. */
function missingTest(command: string, tests: ProtectedChange[], paths: string[]): string | undefined {
  const stemOf = (path: string): string => path.replace(/^.*\//, "").replace(/\..*$/, "");
  if (tests.some(({ path }) => command.includes(stemOf(path)))) return undefined;
  return command
    .split(/[\s"']+|::/)
    .filter((word) => /^[\w./-]+\/[\w.-]+\.\w+$/.test(word) && isTest(word))
    .find((word) => !paths.some((path) => stemOf(path) === stemOf(word)));
}

/** The fix starts from the test, which is protected for it as if the owner had approved it. */
export async function protectTest(tx: GoalTx, { todo_id, files, kept }: Reproduction): Promise<void> {
  const approvals = files.map((file) => ({ ...file, kind: "protected" as const }));
  await saveTodo(tx, todo_id, { kept, approvals, check_at_start: "red" });
}

async function judgeReproduction(submission: Submission): Promise<Judgement> {
  const { ctx, goal, todo, result, snapshot, hasOpenChildren } = submission;
  if (hasOpenChildren || (result.outcome === "progress" && result.todos.length === 0))
    return { verdict: KEPT_UNTIL_FINISHED };
  if (!snapshot?.change.files.length) {
    const said = submission.summary;
    return unreproduced(
      submission,
      said ? `The agent said: ${oneLine(said, 400)}` : "The agent wrote no test.",
      "It wrote no test.",
    );
  }
  const command = result.todos.find(({ check }) => check)?.check ?? goal.check;
  if (command === null || (command === goal.check && goal.check_at_tip !== "green"))
    return refuse(
      "bad_result",
      'Name a command that runs just your test: {"todos":[{"text":"Fix it","check":"COMMAND"}]}',
    );
  const tests = await testsIn(submission, snapshot, command);
  if (tests.length === 0)
    return refuse(
      "bad_result",
      "It added no test file. Put the test in a test folder, or in a new file that its command runs.",
    );
  const missing = missingTest(command, tests, await ctx.rt.repository.paths(snapshot.commit));
  if (missing) return refuse("bad_result", `Its command runs ${missing}, and there is no such file.`);
  const rewritten = editsIn(snapshot.change.patch).filter(
    ({ path, removed }) => removed && tests.some((test) => test.path === path),
  );
  if (rewritten.length > 0)
    return refuse(
      "out_of_scope",
      `It rewrites lines of ${someOf(rewritten.map(({ path }) => path))}. Only add lines there, or use a new file.`,
    );

  const files = tests.map(({ strict }) => versionOf(strict));
  // This uses the base, since another todo may have landed a fault of its own on the tip.
  const onBase = await strictCommit(ctx.rt.repository, goal.base, tests);
  const run = await runWithoutChange(ctx, goal, onBase, command, "the base, with only the test");
  if (run.result === "passed")
    return unreproduced(submission, `Its test passes with no fix: ${oneLine(command, 200)}`, explain(run));
  if (run.seen.tests.length > 0 && !run.seen.tests.some(isFailing))
    return refuse("check_failed", `That shows no fault, since no test fails. ${explain(run)}`);
  if (run.kind !== "check" || run.result !== "failed")
    return refuse("check_failed", `That shows no fault. ${explain(run)}`);
  const onLanding: GoalWrite = async (tx) => {
    const { id } = await addTodo(tx, { text: FIX, origin: "recipe", check: command });
    const reproduction = { todo_id: id, command, files, kept: snapshot.commit };
    await reproductions.put(tx.sql, goal.id, reproduction);
    await protectTest(tx, reproduction);
    // The fix must run as many tests. The goal's own check has the results of its tip already.
    if (command !== goal.check) await recordBaseline(tx, baselineAfter(emptyBaseline(command), onBase, run, run.seen));
    await descriptionTodos.put(tx.sql, goal.id, id);
    await tx.emit({ type: "recipe_reported", text: oneLine(`The issue is reproduced by ${command}`, 200) });
  };
  const done = doneWithoutLanding(goal, todo, `Reproduced: \`${oneLine(command, 120)}\` fails on the base.`);
  return { verdict: { ...done, proven: true }, onLanding };
}

async function judgeFix(submission: Submission, validate: Validate, { files }: Reproduction): Promise<Judgement> {
  const { ctx, result, snapshot, hasOpenChildren, goal } = submission;
  if (hasOpenChildren || result.outcome === "progress") return { verdict: KEPT_UNTIL_FINISHED };
  const paths = new Set(await ctx.rt.repository.paths(snapshot?.commit ?? goal.tip));
  const gone = files.map(({ path }) => path).filter((path) => !paths.has(path));
  if (gone.length > 0) return refuse("out_of_scope", `The fix must land with its test. Bring back ${someOf(gone)}.`);
  return validate(submission);
}

export async function judge(submission: Submission, validate: Validate): Promise<Judgement> {
  const { ctx, goal, todo } = submission;
  const { reproducer, reproduction } = await ctx.rt.db.read(async (sql) => ({
    reproducer: await reproduceTodos.get(sql, goal.id),
    reproduction: await reproductions.find(sql, goal.id),
  }));
  if (todo.id === reproducer) return judgeReproduction(submission);
  return todo.id === reproduction?.todo_id ? judgeFix(submission, validate, reproduction) : validate(submission);
}

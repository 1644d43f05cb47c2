// Reproduce first: the agent's test must fail on the base. It then judges the fix, and lands only with it.

import { explain, runCheck } from "../../checks/run.ts";
import { type ChangedFile, editsIn, versionOf } from "../../kernel/change.ts";
import { isConfiguration, isTest, scriptsBehind } from "../../kernel/protected/paths.ts";
import { oneLine, someOf } from "../../kernel/text.ts";
import { type Block, doneWithoutLanding, failed, KEPT_UNTIL_FINISHED, type Verdict } from "../../kernel/verdict.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import { saveTodo } from "../../ledger/todo-status.ts";
import { addTodo } from "../../ledger/todos.ts";
import type { Snapshot } from "../../project/snapshot.ts";
import type { Submission, Validate } from "../../turn/recipe.ts";
import { describers, type Reproduction, reproducers, reproductions } from "./case.ts";

export const REPRODUCE = `Reproduce the issue with a test that fails because of it.
Do not fix it yet. Put the test in a new file, or only add lines to one that is there.
Name the command that runs it, as the result file's one todo: {"todos":[{"text":"Fix it","check":"COMMAND"}]}
If you cannot reproduce it, change nothing, and say why in "summary".`;

const FIX = `Fix the issue, so that its test passes.
Leave the test as it is. Your "summary" becomes the pull request's description, so write it for the maintainers.`;

function unreproduced({ live, todo, claim }: Submission, why: string, detail: string): Block {
  // Its todo only names the command. As a child it would run while the owner is asked.
  live.claim = { ...claim, todos: [] };
  const question = `The issue could not be reproduced. ${why}\nAnswer with a hint and the agent tries again, or end it: loopx goal cancel`;
  return {
    outcome: "blocked",
    finished: false,
    detail,
    gate: { cause: { type: "not_reproduced" }, question, blocks: [todo.id] },
  };
}

/** Only these go onto the base, so breaking the code under test reproduces nothing. */
async function testsIn({ live }: Submission, work: Snapshot, command: string): Promise<ChangedFile[]> {
  const run = await scriptsBehind(command, (path) => live.rt.repository.read(work.commit, path));
  return work.change.files.filter(
    ({ path, status }) =>
      status !== "deleted" && !isConfiguration(path) && (isTest(path) || (status === "added" && run.includes(path))),
  );
}

/** A mistyped path fails too. Only stems are compared, since a command may build its test or change folder first. */
function missingTest(command: string, tests: ChangedFile[], paths: string[]): string | undefined {
  const stemOf = (path: string): string => path.replace(/^.*\//, "").replace(/\..*$/, "");
  if (tests.some(({ path }) => command.includes(stemOf(path)))) return undefined;
  return command
    .split(/[\s"']+|::/)
    .filter((word) => /^[\w./-]+\/[\w.-]+\.\w+$/.test(word) && isTest(word))
    .find((word) => !paths.some((path) => stemOf(path) === stemOf(word)));
}

/** The fix starts from the test, which is protected for it as if the owner had approved it. */
export async function giveTest(tx: GoalTx, { todo_id, files, kept }: Reproduction): Promise<void> {
  const approvals = files.map((file) => ({ ...file, kind: "protected" as const }));
  await saveTodo(tx, todo_id, { kept, approvals, check_at_start: "red" });
}

async function judgeReproduction(submission: Submission): Promise<Verdict> {
  const { live, goal, todo, claim, work, hasOpenChildren } = submission;
  if (hasOpenChildren || (claim.outcome === "progress" && claim.todos.length === 0)) return KEPT_UNTIL_FINISHED;
  if (!work?.change.files.length) {
    const said = claim.summary ?? live.summary;
    return unreproduced(
      submission,
      said ? `The agent said: ${oneLine(said, 400)}` : "The agent wrote no test.",
      "It wrote no test.",
    );
  }
  const command = claim.todos.find(({ check }) => check)?.check ?? goal.check;
  if (command === null || (command === goal.check && goal.check_at_tip !== "green"))
    return failed(
      "bad_result",
      'Name a command that runs just your test: {"todos":[{"text":"Fix it","check":"COMMAND"}]}',
    );
  const tests = await testsIn(submission, work, command);
  if (tests.length === 0)
    return failed(
      "bad_result",
      "It added no test file. Put the test in a test folder, or in a new file that its command runs.",
    );
  const missing = missingTest(command, tests, await live.rt.repository.paths(work.commit));
  if (missing) return failed("bad_result", `Its command runs ${missing}, and there is no such file.`);
  const rewritten = editsIn(work.change.patch).filter(
    ({ path, removed }) => removed && tests.some((test) => test.path === path),
  );
  if (rewritten.length > 0)
    return failed(
      "out_of_scope",
      `It rewrites lines of ${someOf(rewritten.map(({ path }) => path))}. Only add lines there, or use a new file.`,
    );

  const files = tests.map(versionOf);
  const run = await runCheck(
    live,
    goal,
    // Not the tip, where a todo that the agent added may have landed a fault of its own.
    await live.rt.repository.amend(goal.base, files),
    command,
    "the base, with only the test",
  );
  if (run.result === "passed")
    return unreproduced(submission, `Its test passes with no fix: ${oneLine(command, 200)}`, explain(run));
  if (run.kind !== "check" || run.result !== "failed")
    return failed("check_failed", `That shows no fault. ${explain(run)}`);
  live.onLanding = async (tx) => {
    const { id } = await addTodo(tx, { text: FIX, origin: "recipe", check: command });
    const reproduction = { todo_id: id, command, files, kept: live.work ?? null };
    await reproductions.put(tx.sql, goal.id, reproduction);
    await giveTest(tx, reproduction);
    await describers.put(tx.sql, goal.id, id);
    await tx.emit({ type: "recipe_reported", text: oneLine(`The issue is reproduced by ${command}`, 200) });
  };
  return {
    ...doneWithoutLanding(goal, todo, `Reproduced: \`${oneLine(command, 120)}\` fails on the base.`),
    proven: true,
  };
}

async function judgeFix(submission: Submission, validate: Validate, { files }: Reproduction): Promise<Verdict> {
  const { live, claim, work, hasOpenChildren, goal } = submission;
  if (hasOpenChildren || claim.outcome === "progress") return KEPT_UNTIL_FINISHED;
  const paths = new Set(await live.rt.repository.paths(work?.commit ?? goal.tip));
  const gone = files.map(({ path }) => path).filter((path) => !paths.has(path));
  if (gone.length > 0) return failed("out_of_scope", `The fix must land with its test. Bring back ${someOf(gone)}.`);
  return validate(submission);
}

export async function judge(submission: Submission, validate: Validate): Promise<Verdict> {
  const { live, goal, todo } = submission;
  const { reproducer, reproduction } = await live.rt.db.read(async (sql) => ({
    reproducer: await reproducers.get(sql, goal.id),
    reproduction: await reproductions.find(sql, goal.id),
  }));
  if (todo.id === reproducer) return judgeReproduction(submission);
  return todo.id === reproduction?.todo_id ? judgeFix(submission, validate, reproduction) : validate(submission);
}

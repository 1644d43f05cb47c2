import { expect, test } from "vitest";
import { todoAfter } from "../../../src/kernel/aftermath.ts";
import { BARE_RESULT } from "../../../src/kernel/result.ts";
import {
  failed,
  interrupted,
  judgeResult,
  standsWithoutChange,
  UNREAD,
  validationKeyOf,
  workAt,
} from "../../../src/kernel/verdict.ts";
import { aGoal, aTodo, aTurn } from "./records.ts";

const said = (fields = {}) => ({ ...BARE_RESULT, ...fields });
const question = { text: "Which?", options: ["a"] };

test.each([
  ["done goes on to its checks", {}, {}, false, null],
  ["todos past the depth limit", { todos: [{}] }, { depth: 5 }, false, { reason: "bad_result" }],
  ["a wait", { outcome: "waiting", wait: {} }, {}, false, { outcome: "waiting", until: "woken" }],
  ["a handoff", { handoff: { to: "b", note: "" } }, {}, false, { until: "handed_off", detail: "Handed to b." }],
  ["a question", { outcome: "blocked", question }, {}, false, { gate: { options: ["a"], blocks: ["t1"] } }],
  ["blocked, with a summary", { outcome: "blocked", summary: "No key" }, {}, false, { gate: { question: "No key" } }],
  ["done, after opening a gate", { summary: "All in" }, {}, true, { outcome: "blocked", gate: null, finished: false }],
])("the verdict before any check: %s", (_name, result, todo, asked, verdict) => {
  expect({ verdict: judgeResult(said(result), aTodo(todo), asked, false) }).toMatchObject({ verdict });
});

test.each([
  [{}, "green", false, false],
  [{}, "red", false, true],
  [{ summary: "Done already" }, "green", false, true],
  [{ outcome: "progress", summary: "Thought" }, "red", false, false],
  [{ outcome: "progress" }, "green", true, true],
])("with no change, %o on a %s check with added todos %s stands: %s", (result, check_at_start, added, stands) => {
  expect(standsWithoutChange(said(result), aTodo({ check_at_start }), added)).toBe(stands);
});

test.each(["tip", "check", "setup", "scope", "approved", "protect", "reviewer"])(
  "a new %s outdates a validation",
  (key) => {
    expect(validationKeyOf(aGoal({ [key]: "other" }), aTodo())).not.toBe(validationKeyOf(aGoal(), aTodo()));
  },
);

const done = { outcome: "done", commit: "c", unproven: false, validationKey: "" };
const red = failed("check_failed", "");
const stop = (reason) => interrupted(reason, "");
const held = { held_result: said(), review: { author: "a", approved: false } };
const wait = { until: "true", timeout_ms: 90 };

// Each row is: the verdict, what else differs from a plain turn that left the commit "c", and the todo's changes.
test.each([
  [
    "red to green",
    done,
    { todo: { attempts: 2, kept: "k" } },
    { status: "done", verified: true, attempts: 0, kept: null },
  ],
  ["an agent's own check", done, { todo: { check_by_owner: false } }, { status: "done", verified: false }],
  ["a check that always passed", done, { todo: { check_at_start: "green" } }, { status: "done", verified: false }],
  ["a pass that needs changed tests", { ...done, unproven: true }, {}, { status: "done", verified: false }],
  ["a recipe's own proof", { ...done, unproven: true, proven: true }, {}, { verified: true }],
  ["progress", { ...done, outcome: "progress" }, {}, { status: undefined, turns: 1, kept: null }],
  ["a failure", red, { todo: { rejected: ["t"] } }, { attempts: 1, kept: "c", rejected: [], held_result: null }],
  ["a failure that undid its work", red, { work: workAt(null), todo: { kept: "k" } }, { kept: null }],
  ["a failure with unread files", red, { work: UNREAD }, { attempts: 1, kept: undefined }],
  ["a second failure in place", red, { goal: { in_place: true }, todo: { kept: "k" } }, { kept: "k" }],
  ["a conflict", { ...red, contested: ["a.js"] }, {}, { contested: ["a.js"] }],
  ["a stop", stop("stopped"), {}, { turns: 0, interruptions: 0, kept: "c" }],
  ["a lease that ended", stop("lease_expired"), {}, { interruptions: 1, kept: undefined }],
  ["a rate limit", stop("rate_limited"), { todo: { assignee: "a" } }, { turns: 0, assignee: null }],
  ["work that a gate holds", { outcome: "blocked", finished: true }, {}, { attempts: 0, held_result: said() }],
  ["a question", { outcome: "blocked", finished: false }, {}, { attempts: 0, held_result: null }],
  ["work for review", { outcome: "waiting", until: "reviewed" }, {}, held],
  ["a review that rejects", failed("review_rejected", ""), { mode: "review", todo: held }, { review: null }],
  ["a reviewer that crashes", failed("host_error", ""), { mode: "review", todo: held }, { review: held.review }],
  ["a wait", { outcome: "waiting", until: "woken" }, { result: { wait } }, { poll_at: 10, workspace: "w1" }],
])("a todo after %s", (_name, verdict, { goal, todo, result, mode = "work", work = workAt("c") }, expected) => {
  const turn = aTurn({ mode, outcome: verdict.outcome, reason: verdict.reason ?? null });
  const changes = todoAfter(aGoal(goal), aTodo(todo), turn, { verdict, work, result: said(result) });
  expect(Object.fromEntries(Object.keys(expected).map((key) => [key, changes[key]]))).toEqual(expected);
});

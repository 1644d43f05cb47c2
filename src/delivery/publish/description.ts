// A goal's review, as the Markdown body of its pull request. Each claim in it is one that LoopX saw, or says whose it is.

import type { WorkContext } from "../../checks/context.ts";
import { protectedSince } from "../../checks/unapproved.ts";
import type { Criterion } from "../../kernel/criteria.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { checkStateOf } from "../../kernel/proof.ts";
import { type Goal, OWNER, type Todo } from "../../kernel/records.ts";
import { areAllGone, countEvidence } from "../../kernel/tests/evidence.ts";
import { labelOf } from "../../kernel/tests/observation.ts";
import { describeEvidence, describeLosses, describeTest, describeTests } from "../../kernel/tests/summary.ts";
import { bytesOf, capitalised, clip, firstLine, oneLine, someOf } from "../../kernel/text.ts";
import { changedByHand } from "../../ledger/adoption.ts";
import { planOf } from "../../ledger/plan/read.ts";
import type { Scrub } from "../../project/scrub.ts";
import { standingCriteria } from "../../store/criteria.ts";
import type { Sql } from "../../store/database.ts";
import { eventsOfTypes } from "../../store/events.ts";
import { agentsNotes } from "../../store/notes.ts";
import { todosDoneSince } from "../../store/periods.ts";
import { latestRemarks } from "../../store/turns.ts";
import { summaryOf } from "./replies.ts";
import { code, inert } from "./words.ts";

/** GitHub takes 65,536 characters. Criteria get the most of that. */
const BYTES = { objective: 8000, criteria: 26_000, todos: 9000, section: 3000, item: 600 };
const TESTS_SHOWN = 5;

const LEGEND = {
  Verified: "LoopX saw the owner's check go from failing to passing.",
  Tested: "LoopX saw the tests fail without the change and pass with it.",
  Claimed: "there is only an agent's word.",
};
const SUMMARIES_SHOWN = 20;

/** Cuts only between items, and counts those that are left out. */
function section(title: string, items: string[], maxBytes = BYTES.section): string {
  const total = items.length;
  let size = 0;
  const shown = items.filter((item) => {
    size += bytesOf(item);
    return size <= maxBytes;
  });
  const rest = total > shown.length ? [`And ${total - shown.length} more.`] : [];
  return total === 0 ? "" : `## ${title}\n\n${[...shown, ...rest].map((item) => `- ${item}`).join("\n")}`;
}

/** Words for one line of a list, which can do nothing on GitHub. */
type Safe = (text: string) => string;

function criterionItem(criterion: Criterion, safe: Safe, scrub: Scrub): string {
  const { status, text, at, tests, confirmed_by, self_confirmed, inspection, answer } = criterion;
  const listed = tests?.listed.slice(0, TESTS_SHOWN) ?? [];
  const total = tests ? Object.values(countEvidence(tests)).reduce((sum, count) => sum + count) : 0;
  const confirmer = confirmed_by === OWNER ? "the owner" : `the agent ${code(confirmed_by ?? "")}`;
  const details = [
    answer && `The agent's answer: ${safe(answer)}`,
    ...listed.map((test) => `${code(scrub(labelOf(test)))}: ${describeTest(test)}`),
    total > listed.length && `And ${total - listed.length} more tests.`,
    areAllGone(tests) && "Its tests are gone.",
    inspection?.met === false && `An inspection found it unmet: ${safe(inspection.evidence)}`,
    confirmed_by && `Confirmed by ${confirmer}${self_confirmed ? ", which did the work" : ""}.`,
  ];
  return [
    `**${capitalised(status)}:** ${at ? `${code(scrub(`${at.path}:${at.line}`))} ` : ""}${safe(text)}`,
    ...details.filter(Boolean),
  ].join("\n  - ");
}

function todoItem({ text, proof, tests }: Todo, summary: string | undefined, safe: Safe): string {
  const shown = tests && describeEvidence(countEvidence(tests), "new test");
  return `${proof ? `**${capitalised(proof)}:** ` : ""}${safe(firstLine(text))}${shown ? ` (${shown})` : ""}${summary ? `\n  - The agent's summary: ${safe(summary)}` : ""}`;
}

function proofItems(goal: Goal, scrub: Scrub): string[] {
  const { check, tests, lost_tests, inspection } = goal;
  const how = checkStateOf(goal) === "fixed" ? "failed before this work, and passes now" : "passes";
  const items = [
    check === null ? "No check was run." : `${code(scrub(check))} ${how}.`,
    tests?.counts && `Tests: ${describeTests(tests)}`,
    lost_tests.length > 0 && `Fewer tests run than before: ${inert(scrub(describeLosses(lost_tests)))}.`,
    inspection?.shortfall && inert(scrub(inspection.shortfall)),
  ];
  return items.flatMap((item) => item || []);
}

/** What a merge has delivered already is no part of this pull request. */
async function undeliveredOf(sql: Sql, goal: Goal) {
  const since = (await eventsOfTypes(sql, goal.id, 0, ["goal_merged"])).at(-1)?.at ?? null;
  const isNew = (at: number | null): boolean => since === null || (at ?? 0) > since;
  const todos = (await todosDoneSince(sql, goal.id, since, LIMITS.pageSize)).reverse();
  const done = new Set(todos.map(({ id }) => id));
  const plan = since === null ? await planOf(sql, goal) : { criteria: [], todos: [] };
  const summaries = new Map<string, string>();
  for (const { id } of todos.slice(0, SUMMARIES_SHOWN)) summaries.set(id, await summaryOf(sql, id));
  return {
    todos,
    summaries,
    byHand: await changedByHand(sql, goal.id),
    criteria: (await standingCriteria(sql, goal.id, LIMITS.pageSize)).filter(
      ({ created_at, todo_ids }) => isNew(created_at) || todo_ids.some((id) => done.has(id)),
    ),
    notes: (await agentsNotes(sql, goal.id, LIMITS.planItems)).filter(({ created_at }) => isNew(created_at)),
    reviews: (await latestRemarks(sql, goal.id, LIMITS.planItems)).filter(({ ended_at }) => isNew(ended_at)),
    dropped: [
      ...plan.criteria.filter(({ status }) => status === "dropped"),
      ...plan.todos.filter((todo) => todo.dropped),
    ],
  };
}

export async function describeGoal({ rt }: WorkContext, goal: Goal, scrub: Scrub): Promise<string> {
  const safe: Safe = (text) => inert(oneLine(scrub(text), BYTES.item));
  const { criteria, todos, summaries, byHand, notes, reviews, dropped } = await rt.db.read((sql) =>
    undeliveredOf(sql, goal),
  );
  const itemsOf = (areComments: boolean): string[] =>
    criteria.filter(({ is_comment }) => is_comment === areComments).map((each) => criterionItem(each, safe, scrub));
  const guarded = (await protectedSince(rt, goal, goal.base)).filter(
    ({ status, role }) => status !== "added" || role !== "tests",
  );
  const parts = [
    // These words are the owner's own, so a "Fixes #12" among them is meant.
    clip(scrub(goal.objective), BYTES.objective),
    section("Checks", [
      ...proofItems(goal, scrub),
      ...(byHand.length > 0
        ? [
            `These files were changed by hand afterwards, so a label below may be for earlier work: ${someOf(
              byHand.map((path) => code(scrub(path))),
              10,
            )}.`,
          ]
        : []),
    ]),
    section("Criteria", itemsOf(false), BYTES.criteria),
    section(
      "Changes to existing tests and their configuration",
      guarded.map(({ path, status }) => `${code(scrub(path))} (${status})`),
    ),
    section(
      "Done",
      todos.map((todo) => todoItem(todo, summaries.get(todo.id), safe)),
      BYTES.todos,
    ),
    section("Review comments", itemsOf(true)),
    section("The agents' decisions", [...new Set(notes.map(({ text }) => safe(text)))]),
    section(
      "Reviewers' remarks",
      reviews.flatMap(({ agent_id, remarks }) => remarks.map((text) => `${code(agent_id)}: ${safe(text)}`)),
    ),
    section(
      "Dropped",
      dropped.map(({ text }) => safe(firstLine(text))),
    ),
  ];
  const body = parts.filter(Boolean).join("\n\n");
  const legend = Object.entries(LEGEND).flatMap(([label, meaning]) =>
    body.includes(`**${label}:**`) ? `**${label}** means that ${meaning}` : [],
  );
  const footer = [
    "Written by AI agents, and checked by LoopX. This describes the work as it was first pushed.",
    ...legend,
  ];
  return `${body}\n\n${footer.join(" ")}`;
}

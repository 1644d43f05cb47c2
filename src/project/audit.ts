// Checks the stored state for consistency, with itself and with git. It repairs nothing.

import { NO_CRITERIA } from "../kernel/criteria.ts";
import type { LoopEvent } from "../kernel/events.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import { branchOf, type Evidence, type Goal, TODO_STATUSES } from "../kernel/records.ts";
import { plural } from "../kernel/text.ts";
import {
  countOpenGates,
  criteriaByStatus,
  eventSpan,
  eventsBefore,
  eventsGiven,
  landedCommits,
  spendOfTurns,
  todosByStatus,
} from "../store/audit.ts";
import { branchOn } from "../store/branches.ts";
import type { Sql } from "../store/database.ts";
import { addressOf, evidence, readBlob } from "../store/evidence.ts";
import { allGoals } from "../store/goals.ts";
import { changeFrom } from "./owners-branch.ts";
import type { ProjectRuntime } from "./runtime.ts";

export interface Audit {
  name: "evidence" | "spend" | "todos" | "tip" | "events";
  ok: boolean;
  /** What the audit checked. */
  detail: string;
  problems: string[];
}

const PAGE = 200;
const MOST_PROBLEMS = 100;

async function damageTo(sql: Sql, { id, hash, size }: Evidence): Promise<string[]> {
  const content = await readBlob(sql, hash).catch(() => null);
  if (!content) return [`${id}: its content is missing, or cannot be read.`];
  return content.length === size && addressOf(content) === hash ? [] : [`${id}: its content does not match its hash.`];
}

async function damagedEvidence(sql: Sql): Promise<string[]> {
  const given = (await allGoals(sql)).reduce((sum, goal) => sum + goal.evidence_count, 0);
  const kept = await evidence.count(sql, "");
  const problems =
    kept === given ? [] : [`The project should have ${plural(given, "piece")} of evidence, and has ${kept}.`];
  for (let cursor: number | null = 0; cursor !== null; ) {
    const page = await evidence.page(sql, {}, { limit: PAGE, cursor }, 0);
    for (const record of page.rows) problems.push(...(await damageTo(sql, record)));
    cursor = page.next;
  }
  return problems;
}

function differences(goal: Goal, kept: object, counted: object, source: string): string[] {
  const found = new Map(Object.entries(counted));
  return Object.entries(kept).flatMap(([key, value]) =>
    value === found.get(key) ? [] : `${goal.id}: ${key} is ${value} on record, and ${found.get(key)} by its ${source}.`,
  );
}

async function wrongSpend(sql: Sql, goal: Goal): Promise<string[]> {
  return differences(goal, goal.spent, (await spendOfTurns(sql, goal.id)) ?? {}, "turns");
}

async function wrongCounts(sql: Sql, goal: Goal): Promise<string[]> {
  const rows = await todosByStatus(sql, goal.id);
  const counts = TODO_STATUSES.map((status) => [status, rows.find((row) => row.status === status)?.n ?? 0]);
  const total = (proof: "verified" | "tested"): number => rows.reduce((sum, row) => sum + row[proof], 0);
  const counted = { ...Object.fromEntries(counts), verified: total("verified"), tested: total("tested") };
  const ofCriteria = (await criteriaByStatus(sql, goal.id)).map(({ status, n }) => [status, n]);
  const open_gates = await countOpenGates(sql, goal.id);
  return [
    ...differences(
      goal,
      { ...goal.todo_counts, verified: goal.verified_count, tested: goal.tested_count },
      counted,
      "todos",
    ),
    ...differences(goal, goal.criterion_counts, { ...NO_CRITERIA, ...Object.fromEntries(ofCriteria) }, "criteria"),
    ...differences(goal, { open_gates: goal.open_gate_count }, { open_gates }, "gates"),
  ];
}

async function gaps(sql: Sql, goal: Goal | null): Promise<string[]> {
  const { n, first, last } = await eventSpan(sql, goal?.id ?? null);
  const due = goal?.last_event ?? (await eventsGiven(sql));
  if (n === due && first === 1 && last === due) return [];
  return [`${goal?.id ?? "The project"} should have events 1 to ${due}, and has ${n}, from ${first} to ${last}.`];
}

function movedTo({ happening }: LoopEvent): string | null {
  if (happening.type === "goal_synced") return happening.tip;
  return happening.type === "turn_ended" || happening.type === "turn_undone" ? happening.commit : null;
}

async function tipByEvents(sql: Sql, goal: Goal): Promise<string> {
  for (let before = goal.last_event + 1; before > 1; before -= PAGE) {
    const some = await eventsBefore(sql, goal.id, before, PAGE);
    const tip = some.map(movedTo).find(Boolean);
    if (tip) return tip;
  }
  return goal.base;
}

async function wrongTip(rt: ProjectRuntime, sql: Sql, goal: Goal): Promise<string[]> {
  const { repository, checkout, runner } = rt;
  const said = `${goal.id}: its tip, ${goal.tip.slice(0, 12)},`;
  if (!(await repository.isWhole([goal.tip]))) return [`${said} is missing from LoopX's repository, or damaged there.`];
  const history = new Set(await repository.commitsBehind(goal.tip));
  const lost = (await landedCommits(sql, goal.id)).filter(({ commit }) => !history.has(commit));
  const problems = lost.map(({ id }) => `${said} lacks what turn ${id} landed.`);
  if (!history.has(goal.base)) problems.push(`${said} does not stand on its base.`);
  // A tip that follows the owner's folder moves with no event, and has no branch.
  if (!isolationRulesOf(goal).branch(goal)) return problems;
  const recorded = await tipByEvents(sql, goal);
  if (recorded !== goal.tip) problems.push(`${said} is not where its events left it, at ${recorded.slice(0, 12)}.`);
  const isCopied =
    (await branchOn(sql, goal.id, runner.machine)).commit === goal.tip &&
    goal.merged_at === null &&
    goal.status !== "cancelled";
  const branch = isCopied && (await checkout.loopxBranches()).find(({ name }) => name === branchOf(goal))?.commit;
  if (!branch || branch === goal.tip) return problems;
  // The owner's own changes to the branch are still to be taken in.
  if ((await changeFrom(rt, goal, branch, goal.tip))?.type === "changed") return problems;
  // A runner may have moved the branch on since the database was read.
  if (goal.status === "active" && (await repository.isAncestor(goal.tip, branch))) return problems;
  const fix = `To put it back: git branch -f ${branchOf(goal)} ${goal.tip}`;
  return [...problems, `${said} is not where your branch ${branchOf(goal)} is. ${fix}`];
}

export function audit(rt: ProjectRuntime, goalId: string | undefined): Promise<Audit[]> {
  return rt.db.read(async (sql) => {
    const all = (await allGoals(sql)).filter(({ id }) => id === (goalId ?? id));
    const inEach = async (look: (sql: Sql, goal: Goal) => Promise<string[]>): Promise<string[]> => {
      const problems: string[] = [];
      for (const goal of all) problems.push(...(await look(sql, goal)));
      return problems;
    };
    const result = (name: Audit["name"], detail: string, problems: string[]): Audit => ({
      name,
      ok: problems.length === 0,
      detail,
      problems: problems.slice(0, MOST_PROBLEMS),
    });
    const some = plural(all.length, "goal");
    const pieces = plural(await evidence.count(sql, ""), "piece");
    return [
      result("evidence", `${pieces} against their hashes`, await damagedEvidence(sql)),
      result("spend", `the totals of ${some} against the turns`, await inEach(wrongSpend)),
      result("todos", `the counts of ${some} against the todos`, await inEach(wrongCounts)),
      result("tip", `the tips of ${some} against git`, await inEach((sql, goal) => wrongTip(rt, sql, goal))),
      result("events", `${plural((await eventSpan(sql, null)).n, "event")}, for gaps`, [
        ...(await gaps(sql, null)),
        ...(await inEach(gaps)),
      ]),
    ];
  });
}

import { LIMITS } from "../kernel/limits.ts";
import { pick } from "../kernel/pick.ts";
import { Refusal } from "../kernel/refusal.ts";
import { someOf } from "../kernel/text.ts";
import { findGoal } from "../ledger/find.ts";
import { quotaOf } from "../ledger/quota.ts";
import { audit } from "../project/audit.ts";
import { allAgents } from "../store/agents.ts";
import { gates } from "../store/gates.ts";
import { unmergedGoals } from "../store/goals.ts";
import { PAGING, toggle } from "./fields.ts";
import { type Operation, query } from "./operation.ts";
import { gateView, pageView, quotaView } from "./views.ts";

const RULES = ["id", "status", "scope", "protect", "ask_before", "sandbox", "reviewer", "max_attempts"] as const;

/** `declared` returns every operation, including this one. */
export function governanceOf(declared: () => Pick<Operation, "name" | "callers">[]) {
  const openTo = (callers: Operation["callers"]): string[] =>
    declared().flatMap((op) => (op.callers === callers ? op.name : []));
  return query({
    name: "governance",
    summary: "Who may do what, the limits, and who decided each gate",
    example: "--verify",
    input: { verify: toggle("Audit the stored state, and exit 1 if it is damaged"), ...PAGING },
    async run(context, { goal_id, verify, ...paging }) {
      const state = await context.db.read(async (sql) => {
        const goals = [];
        for (const goal of goal_id ? [await findGoal(sql, goal_id)] : await unmergedGoals(sql)) {
          const quota = quotaView(goal, await quotaOf(sql, goal));
          goals.push({ ...pick(goal, ...RULES), quota });
        }
        const page = await gates.page(sql, { goal_id }, paging);
        const agents = (await allAgents(sql)).map((agent) => pick(agent, "id", "host", "can"));
        return { agents, goals, gates: page.rows.map(gateView), ...pageView(page) };
      });
      return {
        authority: { owner_only: openTo("owner"), anyone: openTo("anyone") },
        limits: {
          turns_per_todo: LIMITS.turnsPerTodo,
          turns_without_finish: LIMITS.turnsWithoutFinish,
          interruptions_in_row: LIMITS.interruptionsInRow,
          handoffs_per_todo: LIMITS.handoffsPerTodo,
          todos_per_turn: LIMITS.todosPerTurn,
        },
        ...state,
        checks: verify ? await audit(await context.runtime(), goal_id) : null,
      };
    },
    shortfall({ checks }) {
      const problems = (checks ?? []).flatMap((check) => check.problems);
      if (problems.length === 0) return null;
      const message = `The stored state is damaged. ${someOf(problems, 3)}`;
      return new Refusal("damaged", message, "See the backups: loopx restore --dry-run");
    },
  });
}

export type Governance = ReturnType<typeof governanceOf>;

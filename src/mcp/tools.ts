// The operations that a chat agent needs, with answers that are short and say what to do next.
import { oneLine } from "../kernel/text.ts";
import { todoClaim, todoComplete, todoRelease, todoRenew } from "../operations/claims.ts";
import { toggle } from "../operations/fields.ts";
import { gateOpen } from "../operations/gates.ts";
import { todoHandoff } from "../operations/handoff.ts";
import { type Operation, type OutputOf, query } from "../operations/operation.ts";
import { goalPlan } from "../operations/plans.ts";
import { quotaRequest } from "../operations/quota.ts";
import { type GoalStatusView, status } from "../operations/status.ts";
import { todoAdd, todoList } from "../operations/todos.ts";
import type { TurnView } from "../operations/views.ts";

export interface Tool {
  name: string;
  op: Operation;
  /** The operation's fields that the tool lists. Every word of the list costs the agent tokens on every request. */
  fields: string[];
  answer(output: object): string;
}

function tool<Op extends Operation>(op: Op, fields: string, answer: (output: OutputOf<Op>) => string): Tool {
  return { name: op.name.replace(" ", "_"), op, fields: fields.split(" "), answer: answer as Tool["answer"] };
}

const ONLY_THE_OWNER = "Only the owner can decide it: tell them, and go on with other todos if there are any.";
const MOST_LISTED = 20;

function goalLine({ id, objective, state, reason, todo_counts, gates }: GoalStatusView): string {
  const counts = Object.entries(todo_counts).flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []));
  const asking = gates
    .slice(0, 3)
    .map((gate) => `\n  Gate ${gate.id} waits for the owner: ${oneLine(gate.question, 160)}`);
  return `${id} (${oneLine(objective, 100)}): ${state}. ${reason} Todos: ${counts.join(", ") || "none yet"}.${asking.join("")}`;
}

function ended({ turn }: { turn: TurnView }): string {
  const said = `Turn ${turn.id}: ${turn.outcome}${turn.reason ? ` (${turn.reason})` : ""}.${[turn.detail, ...turn.ignored].map((line) => (line ? ` ${line}` : "")).join("")}`;
  const again = `Next: todo_claim with todo ${turn.todo_id}, which has your work, and repair it.`;
  return `${said}\n${turn.outcome === "failed" ? again : "Next: status."}`;
}

/** The plan is a field of `status` and no tool of its own, which keeps the list of tools short. */
const statusWithPlan = query({
  name: status.name,
  summary: status.summary,
  input: { plan: toggle("Also print the plan: its approach, criteria and todos") },
  run: async (context, { plan, ...target }) => ({
    ...(await status.run(context, target)),
    markdown: plan ? [(await goalPlan.run(context, target)).goal_plan.markdown] : [],
  }),
});

export const TOOLS: Tool[] = [
  tool(statusWithPlan, "goal_id plan", ({ goals, markdown }) => {
    const go = goals.find(({ state }) => state === "eligible");
    const next = go
      ? `Next: todo_claim${goals.length > 1 ? ` with goal_id ${go.id}` : ""}.`
      : "Next: stop, and tell the owner. Nothing can be claimed now.";
    return [...goals.slice(0, MOST_LISTED).map(goalLine), ...markdown, next].join("\n");
  }),
  tool(todoList, "goal_id status cursor", ({ todos, total }) => {
    const shown = todos.slice(0, MOST_LISTED);
    const more = todos.length > shown.length ? ` For more, give cursor ${shown.at(-1)?.id.slice(1)}.` : "";
    return [
      ...shown.map(({ id, status, text }) => `${id} ${status}: ${oneLine(text, 100)}`),
      `${total} in all.${more} Next: todo_claim.`,
    ].join("\n");
  }),
  tool(todoClaim, "goal_id agent_id todo lease", ({ turn, brief, workspace }) => {
    const asTools = brief.replace(/[Tt]hen run: loopx .*/, "Then call todo_complete.");
    return `${asTools}\nWorkspace: ${workspace}\nNext: work in that folder, then todo_complete with turn_id ${turn.id}.`;
  }),
  tool(todoComplete, "turn_id summary evidence", ended),
  tool(todoRenew, "turn_id lease", ({ turn }) => `It is yours until ${turn.lease_until}. Next: todo_complete.`),
  tool(todoRelease, "turn_id", ended),
  tool(
    todoAdd,
    "goal_id text check priority after parent",
    ({ todo }) => `Added ${todo.id}. Next: todo_claim, or go on with your own.`,
  ),
  tool(todoHandoff, "todo to note", ({ todo }) => `Handed ${todo.id} to ${todo.handoff?.to}. Next: status.`),
  tool(gateOpen, "goal_id question blocks option", ({ gate }) => `Opened gate ${gate.id}. ${ONLY_THE_OWNER}`),
  tool(
    quotaRequest,
    "goal_id turns tokens fresh_tokens usd minutes reason",
    ({ gate }) => `Asked, as gate ${gate.id}. ${ONLY_THE_OWNER}`,
  ),
];

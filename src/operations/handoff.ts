import { OWNER } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { findTodo } from "../ledger/find.ts";
import { handOff, handoffRefusal } from "../ledger/handoffs.ts";
import { unfinishedWork } from "../ledger/todos.ts";
import { requestStop } from "../ledger/turns.ts";
import { liveTurnOf } from "../store/turns.ts";
import { handOffClaim } from "../turn/self-driven.ts";
import { id, required, text } from "./fields.ts";
import { operation, refuseIfOtherAgent, turnIdOf } from "./operation.ts";
import { changeTarget } from "./target.ts";
import { settleStopped } from "./turns.ts";
import { todoView } from "./views.ts";

export const todoHandoff = operation({
  name: "todo handoff",
  summary: "Pass a todo, with its kept work and a note, to an agent or to the owner",
  example: 't1 --to claude --note "Look at the lock order"',
  callers: "anyone",
  positional: ["todo"],
  input: {
    todo: required(id, "ID", "The todo"),
    to: required(id, "AGENT", "An agent, or owner"),
    note: required(text, "TEXT", "What they should know"),
  },
  async run(context, { todo: todoId, to, note, goal_id }) {
    const { caller } = context;
    await settleStopped(context);
    const claim = await changeTarget(context, { goal_id, todo: todoId }, async (tx) => {
      const todo = await unfinishedWork(tx, todoId);
      const live = await liveTurnOf(tx.sql, todoId);
      if (live) refuseIfOtherAgent(context, live.agent_id);
      const forbid = (why: string): Refusal => new Refusal("forbidden", why, "Leave a note instead: loopx goal note");
      if (caller.kind === "agent" && live && live.kind !== "claimed" && live.id !== turnIdOf(context))
        throw forbid(`Turn ${live.id} is at work on ${todoId}, and only the owner may stop it.`);
      if (caller.kind === "agent" && todo.held_result)
        throw forbid(`The work on ${todoId} is finished, and only the owner may hand it on.`);
      const from = caller.kind === "owner" ? OWNER : context.actor;
      const refusal = await handoffRefusal(tx.sql, tx.goal, todo, from, to);
      if (refusal) throw refusal;
      // A claimed turn is ended below. A hosted turn ends when its host exits, or is stopped if another hands it off.
      const isClaimed = live?.kind === "claimed" && live.runner === null && live.mode !== "review";
      if (isClaimed && live.agent_id !== to && !context.dryRun) return live;
      const isOwn = live !== null && live.id === turnIdOf(context);
      if (live && !isOwn) await requestStop(tx, live);
      await handOff(tx, todo, { to, note }, from, isOwn ? live.id : null);
      return null;
    });
    if (claim) await handOffClaim(await context.runtime(), claim, { to, note }, caller.kind === "agent");
    await settleStopped(context);
    return { todo: todoView(await context.db.read((sql) => findTodo(sql, todoId))) };
  },
});

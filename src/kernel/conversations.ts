// When a todo's next turn resumes the conversation of its last, so that the agent need not read everything again.
import { type KeptConversation, type Todo, type Turn, workspaceNameOf } from "./records.ts";
import type { Verdict } from "./verdict.ts";

/** Whether the agent was cut short, or stopped to ask or to wait. After a failure, a fresh look is worth more. */
function isSuspended(verdict: Verdict): boolean {
  if ("until" in verdict) return verdict.until === "woken";
  return verdict.outcome === "interrupted" || verdict.outcome === "blocked";
}

export function conversationAfter(todo: Todo, turn: Turn, verdict: Verdict): KeptConversation | null {
  if (!isSuspended(verdict)) return null;
  // A turn that was refused before any work has nothing to remember.
  if (!turn.charged) return todo.conversation;
  const { conversation, agent_id, machine, mode } = turn;
  return (
    conversation && { ...conversation, agent_id, machine, workspace: workspaceNameOf(turn), reviews: mode === "review" }
  );
}

/** The conversation that this turn could resume, if it got that conversation's workspace. */
export function resumableBy(
  { conversation }: Todo,
  { agent_id, machine, mode }: Pick<Turn, "agent_id" | "machine" | "mode">,
): KeptConversation | null {
  const isSameWork = conversation?.agent_id === agent_id && conversation.reviews === (mode === "review");
  return isSameWork && conversation.machine === machine ? conversation : null;
}

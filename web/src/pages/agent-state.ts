import type { Agent, Goal } from "../api/types.ts";
import { clock } from "../lib/format.ts";
import { firstLine } from "../lib/text.ts";
import type { State } from "../lib/words.ts";

export function billingOf({ sign_in }: Agent): string | null {
  if (!sign_in?.signed_in) return null;
  const payer = { subscription: "A subscription pays", key: "A key is billed", unknown: "Signed in" }[
    sign_in.billing ?? "unknown"
  ];
  return `${payer}${sign_in.source ? ` (${sign_in.source})` : ""}.`;
}

export interface AgentState extends State {
  sentence: string;
  link?: { to: string; text: string };
}

/** Most hosts show whether they are signed in only when a turn tries them, so an idle agent is never called ready. */
export function stateOf({ id, host, paused, rests_until, sign_in }: Agent, goals: Goal[]): AgentState {
  const turns = goals.flatMap((goal) => goal.live_turns).filter((turn) => turn.agent_id === id);
  if (turns[0]) {
    const sentence = `On ${turns.map((turn) => `${turn.todo_id} of ${turn.goal_id}`).join(", ")}.`;
    const link = { to: `/turns/${turns[0].id}`, text: "Watch" };
    return turns[0].lease_until
      ? { tone: "plain", label: "Has a claim", sentence, link }
      : { tone: "live", label: "Working", sentence, link };
  }
  if (paused) return { tone: "plain", label: "Paused", sentence: "It gets no turn until you resume it." };
  const gate = goals.flatMap((goal) => goal.gates).find((each) => each.agent_id === id);
  if (gate) {
    const label = gate.cause === "agent_signed_out" ? "Signed out" : "Cannot work";
    return { tone: "bad", label, sentence: firstLine(gate.question), link: { to: `/gates/${gate.id}`, text: "Fix" } };
  }
  if (sign_in?.signed_in === false)
    return { tone: "bad", label: "Signed out", sentence: "Sign in with its own program. loopx doctor says how." };
  if (rests_until)
    return {
      tone: "warn",
      label: "Resting",
      sentence: `Its provider refused it. It tries again at ${clock(rests_until)}.`,
    };
  return {
    tone: "plain",
    label: "Idle",
    sentence: host === "manual" ? "It holds no claim." : "It has no turn just now.",
  };
}

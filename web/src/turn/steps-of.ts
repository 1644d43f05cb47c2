// A turn's steps, as its evidence tells them.
import type { Evidence, Turn } from "../api/types.ts";
import { joined } from "../lib/text.ts";
import { evidenceState, evidenceTitle, OWN_MODES, type Tone } from "../lib/words.ts";

export interface Step {
  evidence: Evidence;
  title: string;
  remark: string;
  tone: Tone;
  startsOpen: boolean;
}

export function stepsOf(turn: Turn, evidence: Evidence[]): Step[] {
  const brief = evidence.findIndex(({ kind }) => kind === "brief");
  const steps = evidence.map((each, at): Step => {
    const state = evidenceState(each);
    const step = {
      evidence: each,
      title: evidenceTitle(each),
      remark: joined([state?.label, each.remark], ", "),
      tone: state?.tone ?? "plain",
      startsOpen: false,
    };
    // A check that fails before the work is the reason for the turn, and no fault of it.
    if (each.kind === "check" && at < brief)
      return { ...step, tone: "plain", remark: `${state?.label} before the work` };
    if (each.kind !== "log" || each.name !== "host.log") return step;
    const broke = turn.reason === "host_error" || turn.reason === "bad_result" || turn.reason === "timeout";
    const checked = evidence.slice(at).some(({ kind }) => kind === "check");
    return {
      ...step,
      title: `${turn.agent_id} ${OWN_MODES[turn.mode]?.did ?? "worked"}`,
      tone: broke && !checked ? "bad" : "plain",
    };
  });
  const telling =
    (turn.commit ? undefined : steps.findLast(({ tone }) => tone === "bad")) ??
    steps.find((step) => step.evidence.kind === "diff") ??
    steps.find((step) => step.evidence.kind === "plan") ??
    steps.find((step) => step.evidence.kind === "log");
  if (telling) telling.startsOpen = true;
  return steps;
}

// Whether a chat agent that wants to stop should take another todo first.
import { join } from "node:path";
import type { GoalStatusView } from "../../operations/status.ts";
import { readIfThere, replaceFile } from "../../process/files.ts";
import { type Project, prepareHome } from "../../project/project.ts";
import { asAgent, turnSteps } from "./prompts.ts";

const SESSIONS_REMEMBERED = 50;

/** Null lets it stop: at a gate, at the quota, and when nothing has advanced since this session was last sent on. */
export function reasonToGoOn(
  project: Project,
  goals: GoalStatusView[],
  sessionId: string,
  loopx: string,
): string | null {
  const goal = goals.find(({ state }) => state === "eligible");
  if (!goal) return null;
  const file = join(project.home, "sessions.json");
  const sessions = new Map<string, string>(JSON.parse(readIfThere(file) || "[]"));
  const progress = JSON.stringify([
    goal.id,
    goal.tip,
    goal.todo_counts.done,
    goal.next_todo?.id,
    goal.next_todo?.attempts,
  ]);
  if (sessions.get(sessionId) === progress) return null;
  sessions.delete(sessionId);
  prepareHome(project);
  replaceFile(file, JSON.stringify([...sessions.set(sessionId, progress)].slice(-SESSIONS_REMEMBERED)));
  return `LoopX has more work on goal ${goal.id}.\n${turnSteps(asAgent(loopx, { "goal-id": goal.id }))}`;
}

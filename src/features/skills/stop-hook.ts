// `loopx stop-hook`: whether a chat agent that wants to stop should take another todo first.

import { join } from "node:path";
import { text } from "node:stream/consumers";
import { shellWord } from "../../kernel/text.ts";
import { type GoalStatusView, status } from "../../operations/status.ts";
import { readIfThere, replaceFile } from "../../process/files.ts";
import { prepareHome } from "../../project/home.ts";
import type { Project } from "../../project/project.ts";
import type { CommandLine } from "../feature.ts";
import { asAgent, ownCommand, turnSteps } from "./prompts.ts";

const SESSIONS_REMEMBERED = 50;

/** Returns null to let the agent stop: at a gate, at the quota, or if nothing has advanced since the last time. */
function reasonToGoOn(project: Project, goals: GoalStatusView[], sessionId: string, loopx: string): string | null {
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

/** Whatever goes wrong here, the agent may stop. */
export async function answerStopHook(terminal: CommandLine): Promise<void> {
  // A host that LoopX runs also reads the project's hooks, but must stop after its one todo.
  if (process.env.LOOPX_TURN || terminal.globals.dryRun) return;
  try {
    const { session_id = "", cwd = process.cwd() } = JSON.parse(
      (process.stdin.isTTY ? "" : await text(process.stdin)) || "{}",
    );
    const client = terminal.client(false, { cwd, agent: "local" });
    const project = client.projectOf(status);
    const loopx = ownCommand({ project, env: client.env }).map(shellWord).join(" ");
    const reason = reasonToGoOn(project, (await client.execute(status, {})).goals, String(session_id), loopx);
    if (reason) process.stdout.write(`${JSON.stringify({ decision: "block", reason })}\n`);
  } catch (error) {
    if (process.env.LOOPX_DEBUG) console.error(error);
  }
}

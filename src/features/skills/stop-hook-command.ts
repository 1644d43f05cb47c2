// `loopx stop-hook`: what an agent's Stop hook runs. Whatever goes wrong, the agent may stop.
import { text } from "node:stream/consumers";
import { execute, projectOf } from "../../app/execute.ts";
import type { Globals } from "../../cli/commands.ts";
import type { Terminal } from "../../cli/terminal.ts";
import { shellWord } from "../../kernel/text.ts";
import { status } from "../../operations/status.ts";
import { ownCommand } from "./index.ts";
import { reasonToGoOn } from "./stop-hook.ts";

export async function answerStopHook(terminal: Terminal, _input: object, globals: Globals): Promise<void> {
  // A host that LoopX runs has the project's settings too, and its turn is one todo.
  if (process.env.LOOPX_TURN || globals.dryRun) return;
  try {
    const { session_id = "", cwd = process.cwd() } = JSON.parse(
      (process.stdin.isTTY ? "" : await text(process.stdin)) || "{}",
    );
    const session = { ...terminal.session(globals.project, false), cwd, agent: "local" as const };
    const project = projectOf(status, session);
    const loopx = ownCommand({ project, env: session.env }).map(shellWord).join(" ");
    const reason = reasonToGoOn(project, (await execute(status, {}, session)).goals, String(session_id), loopx);
    if (reason) process.stdout.write(`${JSON.stringify({ decision: "block", reason })}\n`);
  } catch (error) {
    if (process.env.LOOPX_DEBUG) console.error(error);
  }
}

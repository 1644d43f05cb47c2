// What a chat agent is told about LoopX. `loopx` is the command that starts this installation.

import { realpathSync } from "node:fs";
import { loopxCommand } from "../../controller/workers.ts";
import { shellWord } from "../../kernel/text.ts";
import type { Context } from "../../operations/operation.ts";
import { which } from "../../process/which.ts";

/** Returns plain `loopx` only if the one on the PATH is this installation. */
export function ownCommand(context: Pick<Context, "project" | "env">): string[] {
  const [node = "", script = ""] = loopxCommand(context);
  const onPath = which("loopx", context.env);
  return onPath && realpathSync(onPath) === realpathSync(script) ? ["loopx"] : [node, script];
}

export function turnSteps(loopx: string): string {
  return `1. Run \`${loopx} quota should-run\`. If it says No, report its reason and stop.
2. Run \`${loopx} todo claim\`. It prints a brief, the turn's ID and a workspace. Work only in that workspace.
3. Run \`${loopx} todo complete --turn-id ID --summary "what changed"\`. LoopX runs the checks itself.
Gates and quota are the owner's to decide: never approve, answer or raise one yourself.`;
}

export function asAgent(loopx: string, flags: Record<string, string | undefined> = {}): string {
  const given = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : `--${name} ${shellWord(value)}`,
  );
  return [loopx, "--as-agent", ...given].join(" ");
}

export function skillText(loopx: string): string {
  const agent = asAgent(loopx);
  return `---
name: loopx
description: Start a LoopX goal, show its status, or take its next todo. Use when the user says loopx, or wants long work that is checked and bounded.
---

# LoopX

LoopX keeps a goal's todos, checks the work itself, and asks the owner when judgment is needed. Do what the user asked
for; with no request, show the status.

## Start a goal

Only when the user asks for one. Find the command that proves it, such as the tests, then run:

    ${loopx} start-goal 'OBJECTIVE' --check 'COMMAND'

For a new feature, or wherever the check passes already, add \`--plan\`, and \`--spec FILE\` if a file says what to build.
The first turn then makes a plan, and the user approves it before any work starts.

This is the one command that you run without --as-agent.

## Show the status

Run \`${agent} status\`, and tell the user first what needs them, with the command that they can type.
\`${agent} goal plan\` prints the approach, the criteria and the todos. If a plan waits for approval, show it to the user.

## Take the next todo

${turnSteps(agent)}

If the turn failed, claim the todo again: your work is kept, and the brief says what to repair. The brief also says how
to split a todo, ask a question or hand off. For long work, extend the claim with \`todo renew\`.
A brief may ask for a plan, a review or an inspection, in place of code. Then write the result file that it names before step 3.
`;
}

/** OpenCode has no stop hook, so a plugin asks the same command whenever a session falls idle. */
export function openCodePlugin(command: string[]): string {
  return `// Keeps OpenCode working while LoopX has a todo for it.
import { execFile } from "node:child_process";

const [program, ...args] = ${JSON.stringify(command)};

export const LoopX = async ({ client, directory }) => {
  const interrupted = new Set();
  const lastPrompts = new Map();
  return {
    "chat.message": async ({ sessionID, variant }, { message: { agent, model } }) => {
      lastPrompts.set(sessionID, { agent, model, variant: model?.variant ?? variant });
    },
    event: async ({ event }) => {
      const id = event.properties?.sessionID;
      if (event.type === "session.error") interrupted.add(id);
      if (event.type !== "session.idle" || interrupted.delete(id)) return;
      // A prompt that names no agent would switch the session to the default one. Plan mode can do no todo.
      const last = lastPrompts.get(id);
      if (!last || last.agent === "plan") return;
      if ((await client.session.get({ path: { id } })).data?.parentID) return;
      const answer = await new Promise((resolve) => {
        execFile(program, args, { cwd: directory }, (_error, stdout) => resolve(stdout)).stdin.end(JSON.stringify({ session_id: id }));
      });
      if (answer) await client.session.promptAsync({ path: { id }, body: { ...last, parts: [{ type: "text", text: JSON.parse(answer).reason }] } });
    },
  };
};
`;
}

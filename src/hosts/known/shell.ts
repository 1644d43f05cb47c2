import { shellWord } from "../../kernel/text.ts";
import { couldNotStart, describeExit } from "../../process/exit.ts";
import type { Host } from "../host.ts";
import { Tail } from "../lines.ts";

export const shell: Host = {
  name: "shell",
  program: null,
  usageInResultFile: true,
  reportsCost: true,
  fixes: {
    missing:
      "Check that the agent's command exists and is executable. A relative path must be a file on the goal's branch: commit it and run loopx goal sync, or register the agent again with an absolute path.",
    signed_out: "Give the agent's command the credentials that it needs.",
    denied: "Give the agent's command the permissions that it needs.",
  },

  async run({ agent, brief, launch, emit }) {
    if (!agent.command) return { ending: "missing", message: "The agent has no command.", worked: false };
    const tail = new Tail();
    const exit = await launch({
      run: [agent.command.trimEnd(), ...agent.args.map(shellWord)].join(" "),
      input: brief,
      onStdout(text) {
        emit({ type: "output", text });
        tail.write(text);
        const line = tail.latestLine("finished");
        if (line) emit({ type: "action", text: line });
      },
    });

    if (exit.code === 0) return { ending: "finished", message: null, worked: true };
    const latest = tail.latestLine("any");
    const message = `The command ${describeExit(exit)}${latest ? `: ${latest}` : "."}`;
    return couldNotStart(exit)
      ? { ending: "missing", message, worked: false }
      : { ending: "failed", message, worked: true };
  },
};

// The real program has never been run, and the shape of its JSON is unknown. So only text and exit code are read.
import { pointerToBrief } from "../brief-file.ts";
import { runProgram } from "../event-stream.ts";
import type { Host } from "../host.ts";
import { Tail } from "../lines.ts";

export const kunluncode: Host = {
  name: "kunluncode",
  program: "kunluncode",
  reportsCost: false,
  countsNoTokens: true,
  fixes: {
    missing: "Install KunlunCode, and put kunluncode on PATH. Register its agent without --model.",
    signed_out: "Sign in to KunlunCode.",
    denied: "Allow KunlunCode to write and to run commands.",
  },

  // These are guessed from the program's name.
  sandboxAccess: (_env, home) => ({ paths: [`${home}/.kunluncode`], variables: ["KUNLUN"] }),

  async run(request) {
    const { agent, workspace, timeoutMs } = request;
    if (agent.model) {
      const message = "LoopX knows no flag for KunlunCode's model. Pass its own among the agent's arguments, after --.";
      return { ending: "missing", message, worked: false };
    }
    const tail = new Tail();
    return runProgram(request, {
      program: "kunluncode",
      args: [
        ...["--cwd", workspace, "--permission-mode", "auto", "--tool-profile", "full"],
        // This is later than LoopX's own limit, so that a timeout is never mistaken for the program finishing.
        ...["--max-duration-secs", String(Math.ceil(timeoutMs / 1000) + 60)],
        ...agent.args,
        pointerToBrief(request),
      ],
      input: "",
      onLine(line, report) {
        tail.write(`${line}\n`);
        report.said(line);
      },
      onExit({ code }, report) {
        if (code === 0) report.conclude({ ending: "finished", message: tail.latestLine("any") || null });
      },
    });
  },
};

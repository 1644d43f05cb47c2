import { readIfThere } from "../../process/files.ts";
import { repeat } from "../../process/timers.ts";
import { placesOf, separateCheckout } from "../checkout.ts";
import { codexCautions } from "../codex/cautions.ts";
import { codexHome, readConfig, settingArgs } from "../codex/config.ts";
import { Event } from "../codex/events.ts";
import { trustSettings, withoutMcpSettings } from "../codex/project.ts";
import { sandboxArgs } from "../codex/sandbox.ts";
import { codexSignIn } from "../codex/sign-in.ts";
import { CodexStream } from "../codex/stream.ts";
import { CodexUsage } from "../codex/usage.ts";
import { agentArgs, runEventStream } from "../event-stream.ts";
import type { Host, HostRequest, HostResult } from "../host.ts";
import { withLocalFiles } from "../local-files.ts";
import { resumeOrStart } from "../resume.ts";

const READ_USAGE_EVERY_MS = 500;

export const codex: Host = {
  name: "codex",
  program: "codex",
  tested: "0.177.3",
  reportsCost: false,
  fixes: {
    missing: "Install Codex: npm install -g @openai/codex",
    signed_out: "Run `codex login` or set CODEX_API_KEY, and check that the account has credit.",
    denied: "Let Codex write and run commands: check its sandbox and rules, and the agent's arguments.",
  },

  sandboxAccess(env, home) {
    const folder = env.CODEX_HOME || `${home}/.codex`;
    const named = [...(readIfThere(`${folder}/config.toml`) ?? "").matchAll(/\benv_key\s*=\s*["'](\w+)/g)];
    return { paths: [folder], variables: ["OPENAI_", "CODEX_", ...named.flatMap(([, name]) => name ?? [])] };
  },

  signIn: codexSignIn,
  cautions: codexCautions,

  run(request) {
    const files = {
      policy: ["config.toml", "rules", "hooks.json", "hooks", "agents"].map((name) => `.codex/${name}`),
      untracked: [".codex", ".agents", "AGENTS.md", "AGENTS.override.md"],
      stateFolder: codexHome(request.env),
    };
    return withLocalFiles(request, files, (briefed) => resumeOrStart(briefed, runCodex));
  },
};

async function runCodex(request: HostRequest): Promise<HostResult> {
  const { agent, conversation } = request;
  const isSaved = !agent.args.includes("--ephemeral");
  const usage = new CodexUsage(request, isSaved);
  const stream = new CodexStream(request, usage);
  const args = [
    ...["exec", "--json", "--skip-git-repo-check", ...turnArgs(request), ...agentArgs(agent)],
    ...(conversation && isSaved && !agent.args.includes("resume") ? ["resume", conversation.id] : []),
    "-",
  ];
  const stopReading = repeat(READ_USAGE_EVERY_MS, async () => usage.update());
  return runEventStream(request, {
    program: "codex",
    args,
    schema: Event,
    onEvent: (event, report) => stream.onEvent(event, report),
    onStderrLine: (line) => stream.onStderrLine(line),
    onExit: () => usage.update(true),
  }).finally(stopReading);
}

function turnArgs(request: HostRequest): string[] {
  const config = readConfig(request.agent.args, request.env, placesOf(request));
  const places = separateCheckout(request);
  return [
    ...sandboxArgs(request, config),
    ...settingArgs({
      // Nobody is there to ask, so what the sandbox forbids just fails.
      approval_policy: "never",
      // A login shell would replace the PATH that the check has.
      allow_login_shell: false,
      ...(places && trustSettings(places, config)),
      ...(request.untrusted && withoutMcpSettings(config)),
    }),
  ];
}

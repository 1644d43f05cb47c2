import { Event } from "../claude/events.ts";
import { permissionArgs } from "../claude/permissions.ts";
import { configFolder } from "../claude/settings.ts";
import { claudeSignIn } from "../claude/sign-in.ts";
import { ClaudeStream } from "../claude/stream.ts";
import { agentArgs, runEventStream } from "../event-stream.ts";
import type { Host, HostRequest, HostResult } from "../host.ts";
import { withLocalFiles } from "../local-files.ts";
import { resumeOrStart } from "../resume.ts";

export const claude: Host = {
  name: "claude",
  program: "claude",
  tested: "2.1.358",
  reportsCost: true,
  fixes: {
    missing: "Install Claude Code: npm install -g @anthropic-ai/claude-code",
    signed_out: "Run `claude auth login` or set ANTHROPIC_API_KEY, and check that the account has credit.",
    denied: "Allow Bash, Edit and Write in Claude Code's permission settings and in the agent's arguments.",
  },

  sandboxAccess: (env, home) => ({
    keychain: !env.CLAUDE_CODE_OAUTH_TOKEN,
    paths: env.CLAUDE_CONFIG_DIR ? [env.CLAUDE_CONFIG_DIR] : [`${home}/.claude`, `${home}/.claude.json`],
    variables: ["ANTHROPIC_", "CLAUDE_", ...(env.CLAUDE_CODE_USE_BEDROCK ? ["AWS_"] : [])],
  }),

  signIn: claudeSignIn,

  run(request) {
    const files = {
      policy: [".claude/settings.json", ".claude/settings.local.json", ".claude/hooks"],
      servers: [".mcp.json"],
      untracked: [".claude", "CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"],
      generated: [".claude/worktrees"],
      stateFolder: configFolder(request.env),
    };
    return withLocalFiles(request, files, (briefed) => resumeOrStart(briefed, runClaude));
  },
};

function runClaude(request: HostRequest): Promise<HostResult> {
  const { agent, budgetMicros, conversation } = request;
  const isSaved = !agent.args.includes("--no-session-persistence");
  const { args, ownersArgs } = permissionArgs(request);
  const stream = new ClaudeStream(request, isSaved);
  return runEventStream(request, {
    program: "claude",
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", ...args],
      // The budget counts only this run, although a resumed run reports the whole conversation's cost.
      ...(budgetMicros === null ? [] : ["--max-budget-usd", String(budgetMicros / 1e6)]),
      // The owner's own --resume comes later, and wins.
      ...(conversation && isSaved ? [`--resume=${conversation.id}`] : []),
      ...agentArgs({ ...agent, args: ownersArgs }),
    ],
    // After SIGTERM, Claude Code prints no result, and so no cost.
    stopWith: "SIGINT",
    schema: Event,
    onEvent: (event, report) => stream.onEvent(event, report),
    onExit: (_exit, report) => stream.onExit(report),
  });
}

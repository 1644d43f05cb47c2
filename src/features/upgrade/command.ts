// `loopx upgrade`. The work is in a bundle of its own.
import type { Outcome, Request } from "#upgrade";
import { projectOf } from "../../app/execute.ts";
import type { Globals } from "../../cli/commands.ts";
import type { Terminal } from "../../cli/terminal.ts";
import type { UPGRADE_FLAGS } from "../../cli/terminal-commands.ts";
import { Refusal, UsageError } from "../../kernel/refusal.ts";
import { shellWord } from "../../kernel/text.ts";
import type { FlagsOf } from "../../operations/fields.ts";
import { indent, lines, next, paragraphs } from "../../presentation/layout.ts";

function showOutcome({ version, previous, changed, projects }: Outcome): string {
  if (!changed) return `LoopX ${version} stays in use: there is nothing else to do.\n`;
  return `\n${paragraphs(
    `LoopX ${version} is now in use, in place of ${previous}.`,
    lines(...projects.map(({ root, state, detail }) => `${root}: ${state}\n${indent(detail)}`)),
    "Restart any Workspace or MCP server that is open, and start your workers again.",
    next("loopx doctor"),
  )}\n`;
}

export async function runUpgrade(
  terminal: Terminal,
  { from, check, rollback, yes }: FlagsOf<typeof UPGRADE_FLAGS>,
  { project: given, dryRun }: Globals,
): Promise<void> {
  if (rollback && (from || check))
    throw new UsageError("--rollback goes with neither --from nor --check.", "See: loopx upgrade --help");
  if (yes && !rollback) throw new UsageError("--yes goes only with --rollback.", "See: loopx upgrade --help");
  const session = terminal.session(given, false);
  const project = projectOf({ name: "upgrade", callers: "owner", project: "optional" }, session);
  const request: Request = { ...session, project };
  const bundle = await import("#upgrade");
  try {
    if (dryRun)
      return terminal.showPlan(
        await (rollback ? bundle.planRollback(request) : bundle.planUpgrade(request, from, check === true)),
      );
    terminal.catchSignals();
    if (check) {
      const found = await bundle.check(request, from);
      const what = found.available === found.version ? "another build of this version" : `LoopX ${found.available}`;
      const command = next(
        `loopx upgrade${from ? ` --from ${from.includes("@") && from !== found.source ? "SOURCE" : shellWord(found.source)}` : ""}`,
      );
      return terminal.succeed(found, () =>
        found.available
          ? `The source has ${what}, which runs its demo. You have ${found.version}.\n${command}\n`
          : `LoopX ${found.version} is up to date.\n`,
      );
    }
    const outcome = await (rollback ? bundle.rollBack(request, yes === true) : bundle.upgrade(request, from));
    terminal.succeed(outcome, () => showOutcome(outcome));
  } catch (error) {
    throw error instanceof bundle.Refusal ? new Refusal(error.code, error.message, error.hint) : error;
  }
}

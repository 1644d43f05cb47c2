import { UsageError } from "../../kernel/refusal.ts";
import { shellWord } from "../../kernel/text.ts";
import { optional, text, toggle } from "../../operations/fields.ts";
import { indent, lines, next, paragraphs } from "../../presentation/layout.ts";
import { type Feature, terminalCommand } from "../feature.ts";
import type { Outcome } from "./request.ts";

function showOutcome({ version, previous, changed, projects }: Outcome): string {
  if (!changed) return `LoopX ${version} stays in use: there is nothing else to do.\n`;
  return `\n${paragraphs(
    `LoopX ${version} is now in use, in place of ${previous}.`,
    lines(...projects.map(({ root, state, detail }) => `${root}: ${state}\n${indent(detail)}`)),
    "Restart any Workspace or MCP server that is open, and start your workers again.",
    next("loopx doctor"),
  )}\n`;
}

const command = terminalCommand({
  name: "upgrade",
  summary: "Install a new version of LoopX beside this one, migrate your projects, and switch to it",
  example: "--check",
  before: "completion",
  fields: {
    from: optional(text, "SOURCE", "A checkout, a tarball or a git URL (the one that you last used)"),
    check: toggle("Only say whether the source has something new, and whether it works"),
    rollback: toggle("Go back to the version before the last upgrade"),
    yes: toggle("Go back even if changes would be lost"),
  },
  async show(terminal, { from, check, rollback, yes }) {
    if (rollback && (from || check))
      throw new UsageError("--rollback goes with neither --from nor --check.", "See: loopx upgrade --help");
    if (yes && !rollback) throw new UsageError("--yes goes only with --rollback.", "See: loopx upgrade --help");
    const client = terminal.client(false);
    const project = client.projectOf({ name: "upgrade", callers: "owner", project: "optional" });
    const request = { ...client, from, project };
    const { checkSource, planUpgrade, upgrade } = await import("./upgrade.ts");
    const { planRollback, rollBack } = await import("./rollback.ts");
    if (terminal.globals.dryRun)
      return terminal.showPlan(await (rollback ? planRollback(request) : planUpgrade(request, check === true)));
    terminal.catchSignals();
    if (check) {
      const found = await checkSource(request);
      const what = found.available === found.version ? "another build of this version" : `LoopX ${found.available}`;
      const onward = next(
        `loopx upgrade${from ? ` --from ${from.includes("@") && from !== found.source ? "SOURCE" : shellWord(found.source)}` : ""}`,
      );
      return terminal.succeed(found, () =>
        found.available
          ? `The source has ${what}, which runs its demo. You have ${found.version}.\n${onward}\n`
          : `LoopX ${found.version} is up to date.\n`,
      );
    }
    const outcome = await (rollback ? rollBack(request, yes === true) : upgrade(request));
    terminal.succeed(outcome, () => showOutcome(outcome));
  },
});

export const upgrade: Feature = {
  commands: [command],
  help: { upgrade: { task: "Look after LoopX", before: "completion" } },
};

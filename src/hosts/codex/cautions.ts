// What the owner must hear before a goal starts, about how their choice of Codex's sandbox would affect its turns.
import type { CautionRequest } from "../host.ts";
import { readConfig, type Table, tableAt } from "./config.ts";
import { ownersChoice, resolveProfile } from "./sandbox.ts";

const FULL_ACCESS = ["danger-full-access", ":danger-full-access"];
const BYPASS_FLAGS = ["--dangerously-bypass-approvals-and-sandbox", "--yolo"];

export function codexCautions({ agent, checkout, directory, env, sandboxed }: CautionRequest): string[] {
  const config = readConfig(agent.args, env, { checkout, root: checkout, workspace: directory });
  const choice = ownersChoice(config);
  if (!choice || agent.args.some((arg) => BYPASS_FLAGS.includes(arg))) return [];
  const [kind, name] = "mode" in choice ? ["sandbox mode", choice.mode] : ["permission profile", choice.profile];
  if (FULL_ACCESS.includes(name)) return [];
  const chosen = `Codex's ${kind} "${name}"`;
  if (sandboxed) {
    const reason = "Codex's sandbox cannot start inside LoopX's. To keep it, run the goal without --sandbox.";
    return [`${chosen}, with any paths that it denies, will not apply.\n${reason}`];
  }
  const isReadOnly = "mode" in choice ? name === "read-only" : !profileWrites(name, config.merged);
  const fix = "Choose one that can write, in Codex's config.toml or in the agent's arguments.";
  return isReadOnly ? [`${chosen} allows no writing, so a turn could change nothing.\n${fix}`] : [];
}

function profileWrites(name: string, config: Table): boolean {
  const { base, profile } = resolveProfile(name, tableAt(config, "permissions"));
  const grantsWrite = (rule: unknown): boolean => rule === "write" || Object.values(tableAt(rule)).some(grantsWrite);
  return (base.startsWith(":") && base !== ":read-only") || grantsWrite(profile.filesystem);
}

// Pi's local files, and the owner's trust in their checkout, which decides whether Pi loads them.

import { join } from "node:path";
import * as v from "valibot";
import { contentOf, withParents } from "../../process/files.ts";
import { userHome } from "../../process/user-home.ts";
import { placesOf, realPathOf, startInCheckout } from "../checkout.ts";
import type { HostRequest } from "../host.ts";
import type { LocalFiles } from "../local-files.ts";
import { fromJson } from "../schemas.ts";

const Decisions = v.record(v.string(), v.nullable(v.boolean()));
const TrustsAlways = v.object({ defaultProjectTrust: v.literal("always") });

export function piFolder(env: NodeJS.ProcessEnv, home = userHome(env)): string {
  return env.PI_CODING_AGENT_DIR?.replace(/^~(?=\/)/, home) || `${home}/.pi/agent`;
}

export function piFiles({ env }: HostRequest): LocalFiles {
  return {
    policy: [".pi/settings.json", ".pi/extensions"],
    servers: [".pi/mcp.json"],
    untracked: [".pi", ".agents", "AGENTS.md", "AGENTS.override.md", "CLAUDE.md"],
    generated: [".pi/npm", ".pi/git", ".pi/sessions"],
    stateFolder: piFolder(env),
  };
}

/**
 * Pi keeps its trust by directory, so it knows nothing of a workspace. The decision for the checkout is passed on
 * either way, because a workspace may lie under a directory that the owner trusts.
 */
export function trustArgs(request: HostRequest): string[] {
  const places = placesOf(request);
  if (!places) return [];
  return [isTrusted(realPathOf(startInCheckout(places)), piFolder(request.env)) ? "--approve" : "--no-approve"];
}

function isTrusted(directory: string, folder: string): boolean {
  const decisions = fromJson(Decisions, contentOf(join(folder, "trust.json"))?.bytes) ?? {};
  const [nearest] = withParents(directory).flatMap((path) => decisions[path] ?? []);
  return nearest ?? fromJson(TrustsAlways, contentOf(join(folder, "settings.json"))?.bytes) !== null;
}

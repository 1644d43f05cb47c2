// What Claude Code may do in a turn. Its deny and ask rules beat any allow rule, so nothing here overrides the owner.

import { chmodSync } from "node:fs";
import { resolve } from "node:path";
import { userHome } from "../../process/user-home.ts";
import { writeExchangeFile } from "../brief-file.ts";
import { type Places, realPathOf, separateCheckout, startInCheckout } from "../checkout.ts";
import type { HostRequest } from "../host.ts";
import { REMINDER_HOOK } from "./background.ts";
import { anchored, inBothPlaces, namesPath, ruleUnder } from "./rules.ts";
import {
  isLoaded,
  type Layer,
  type Project,
  readLayers,
  readProjects,
  type Settings,
  takeSettingsArgument,
} from "./settings.ts";

const RULE_KINDS = ["allow", "ask", "deny"] as const;
type Permissions = Pick<Settings["permissions"], (typeof RULE_KINDS)[number] | "additionalDirectories">;

/** A project's own files that Claude Code calls sensitive. Its settings and `.git` are left out, and stay refused. */
const SENSITIVE = [
  ...[".npmrc", ".yarnrc", ".yarnrc.yml", ".yarn/**", ".pnpmfile.cjs", "bunfig.toml", ".cargo/**", ".mvn/**"],
  ...["gradle-wrapper.properties", ".bazelrc", ".bazelversion", "pyrightconfig.json", ".gitmodules"],
  ...[".husky/**", ".pre-commit-config.yaml", "lefthook.yml", ".devcontainer/**", ".vscode/**"],
];
const ALLOW = { hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } } };
/**
 * No rule can allow a sensitive file, but a hook can. A hook would beat the owner's ask rule too, so it answers only
 * a request with an empty list of suggestions. An ask rule's has no list, and a link out of the workspace fills it.
 */
const SENSITIVE_HOOK = `case "$(cat)" in *'"permission_suggestions":[]}') echo '${JSON.stringify(ALLOW)}'; esac`;

/** The flags for a turn's permissions, and what remains of the owner's own arguments. */
export function permissionArgs(request: HostRequest): { args: string[]; ownersArgs: string[] } {
  const { root, workspace, artifacts, env, untrusted } = request;
  const places = separateCheckout(request);
  const projects = places ? readProjects(places, env) : [];
  const { settings, anchor, otherArgs } = takeSettingsArgument(request);

  const permissions = { ...settings.permissions };
  for (const kind of RULE_KINDS) permissions[kind] = permissions[kind].map((rule) => anchored(rule, anchor));
  const carried = places ? carriedOver(places, request, projects, permissions) : [];
  for (const more of [turnPermissions(request), ...carried])
    for (const kind of [...RULE_KINDS, "additionalDirectories"] as const)
      permissions[kind] = [...new Set([...permissions[kind], ...(more[kind] ?? [])])];
  const hooks = withHooks(settings.hooks, root);
  const file = writeExchangeFile(request, "claude-settings.json", JSON.stringify({ ...settings, permissions, hooks }));
  // A benchmark's task may run the agent as another user.
  if (request.checkout === null) chmodSync(file, 0o644);

  const args = [
    ...["--add-dir", artifacts, ...(root === workspace ? [] : [root])],
    ...["--allowedTools", "Bash,Read,WebFetch,WebSearch"],
    ...(untrusted ? ["--strict-mcp-config"] : localServerArgs(request, projects)),
    ...["--settings", file, "--permission-mode", "acceptEdits"],
  ];
  return { args, ownersArgs: otherArgs };
}

function turnPermissions({ env, untrusted }: HostRequest): Partial<Permissions> {
  const temporary = ["/tmp", resolve(env.TMPDIR || "/tmp")].flatMap((folder) => [folder, realPathOf(folder)]);
  return { allow: temporary.map((folder) => ruleUnder("Edit", folder, "**")), deny: untrusted ? ["mcp__*"] : [] };
}

/** The settings files are lent to the workspace, but these parts of them depend on the checkout's path. */
function carriedOver(
  places: Places,
  request: HostRequest,
  projects: Project[],
  given: Permissions,
): Partial<Permissions>[] {
  const isTrusted = projects.some((project) => project.hasTrustDialogAccepted);
  const start = startInCheckout(places);

  function carry({ source, anchor, permissions }: Omit<Layer, "permissions"> & { permissions: Permissions }) {
    const placed = (rule: string): string[] => inBothPlaces(rule, anchor, places, userHome(request.env));
    const limits = { deny: permissions.deny.flatMap(placed), ask: permissions.ask.flatMap(placed) };
    // Claude Code takes what a project's file allows only in a trusted folder, which no workspace is.
    if (source === "project" && !isTrusted) return limits;
    // Where a rule has two places, the checkout's is dropped, because a turn does not work there.
    const allow = permissions.allow.flatMap((rule) => (namesPath(rule) ? placed(rule).slice(-1) : rule));
    const folders = permissions.additionalDirectories.map((path) =>
      path.startsWith("..") ? resolve(start, path) : path,
    );
    return { ...limits, allow, additionalDirectories: folders };
  }

  const disabled = projects.flatMap((project) => [...project.disabledMcpServers, ...project.disabledMcpjsonServers]);
  return [
    ...[...readLayers(places, request), { source: "local" as const, anchor: start, permissions: given }].map(carry),
    { deny: disabled.map((server) => `mcp__${server.replace(/[^\w-]/g, "_")}`) },
  ];
}

/** The servers of `claude mcp add`, which by default belong to the checkout's path. */
function localServerArgs(request: HostRequest, projects: Project[]): string[] {
  const { args } = request.agent;
  const isOff = ["--strict-mcp-config", "--bare", "--safe-mode"].some((flag) => args.includes(flag));
  const servers = projects
    .toReversed()
    .flatMap(({ mcpServers, disabledMcpServers }) =>
      Object.entries(mcpServers).filter(([name]) => !disabledMcpServers.includes(name)),
    );
  if (isOff || !isLoaded("local", args) || servers.length === 0) return [];
  const config = JSON.stringify({ mcpServers: Object.fromEntries(servers) });
  return ["--mcp-config", writeExchangeFile(request, "claude-mcp.json", config)];
}

function withHooks(hooks: Settings["hooks"], root: string): Settings["hooks"] {
  const sensitive = ["Edit", "Write"]
    .flatMap((tool) => SENSITIVE.map((pattern) => ruleUnder(tool, root, `**/${pattern}`)))
    .map((rule) => ({ type: "command", if: rule, command: SENSITIVE_HOOK }));
  return {
    ...hooks,
    PermissionRequest: [...(hooks.PermissionRequest ?? []), { matcher: "Edit|Write", hooks: sensitive }],
    Stop: [...(hooks.Stop ?? []), { hooks: [{ type: "command", command: REMINDER_HOOK }] }],
  };
}

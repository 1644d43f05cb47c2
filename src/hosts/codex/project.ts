// Codex stores the owner's trust by path. These settings give a workspace as much of it as the checkout has.
import { join } from "node:path";
import { foldersToStart, inWorkspace, type Places, realPathOf } from "../checkout.ts";
import { type CodexConfig, type Setting, tableAt } from "./config.ts";

export function trustSettings(places: Places, { trust, merged }: CodexConfig): Record<string, Setting> {
  const folders = foldersToStart(places).flatMap((folder) => [
    join(places.root, folder),
    realPathOf(join(places.root, folder)),
  ]);
  // An untrusted project loses its AGENTS.md too, so an undecided one stays so, unless the workspace has an entry.
  const level = trust ?? (folders.some((folder) => folder in tableAt(merged, "projects")) ? "untrusted" : null);
  const projects = level ? folders.map((folder) => [folder, { trust_level: level }]) : [];

  // A hook runs only once the owner has approved it. The approval's key begins with the path of the hook's file.
  const hooks = Object.entries(tableAt(merged, "hooks", "state")).flatMap(([key, state]) => {
    const twin = inWorkspace(places, key);
    return twin ? [[twin, state]] : [];
  });
  return {
    ...(projects.length > 0 && { projects: Object.fromEntries(projects) }),
    ...(hooks.length > 0 && { "hooks.state": Object.fromEntries(hooks) }),
  };
}

/** Turns off every MCP server, and the apps and plugins that bring more. */
export function withoutMcpSettings({ merged }: CodexConfig): Record<string, Setting> {
  const servers = Object.keys(tableAt(merged, "mcp_servers")).map((name) => [name, { enabled: false }]);
  return { mcp_servers: Object.fromEntries(servers), "features.apps": false, "features.plugins": false };
}

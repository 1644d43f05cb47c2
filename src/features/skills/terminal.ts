import { lines, next, paint, paragraphs, table } from "../../presentation/layout.ts";
import type { ManagedFile, SharedFile } from "./install.ts";

const STATES = {
  absent: "not there",
  installed: "installed",
  outdated: "outdated",
  edited: "yours; left as it is",
};

interface Outcome {
  files: Pick<ManagedFile, "kind" | "path" | "state">[];
  global: boolean;
  removed: string[] | null;
  kept: SharedFile[];
}

export function showSkills({ files, global, removed, kept }: Outcome): string {
  if (removed) {
    const left = files.filter(({ state }) => state === "edited").map(({ path }) => [STATES.edited, path]);
    const shared = kept.map(({ path, hosts }) => [`kept for ${hosts.join(", ")}`, path]);
    return paragraphs(
      table([...removed.map((path) => ["removed", path]), ...shared, ...left]) || "Nothing was installed there.",
      kept.length > 0 && `To remove them for every host: loopx workflow-skills --uninstall${global ? " --global" : ""}`,
    );
  }
  const isReady = files.some(({ state }) => state === "installed") && files.every(({ state }) => state !== "outdated");
  const forCodex = files.some(({ path, state }) => path.endsWith("hooks.json") && state === "installed");
  return paragraphs(
    lines(
      table(files.map(({ kind, state, path }) => [kind, STATES[state], path])),
      forCodex && paint.yellow("Codex skips a hook until you have trusted it there."),
    ),
    next(
      isReady
        ? "/loopx in your agent's chat ($loopx in Codex)"
        : `loopx workflow-skills --install${global ? " --global" : ""}`,
    ),
  );
}

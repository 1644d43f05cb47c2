// A project whose `origin` is a real bare repository, with or without the stand-in for GitHub in front of it.
import { join } from "node:path";
import { expect } from "vitest";
import { startGitHub } from "../services/github.ts";
import { scripted } from "./planner.ts";
import { scratchPath } from "./project.ts";

export async function publishable({ onGitHub = true, ...options } = {}) {
  const p = scripted();
  scratchPath(p.env.PATH, ["ssh-keygen"]);
  const hub = onGitHub ? await startGitHub(p.root, { from: p.dir, ...options }) : null;
  const bare = hub?.bare() ?? join(p.root, "remote.git");
  if (!hub) p.git("clone", "-q", "--bare", p.dir, bare);
  Object.assign(p.env, hub?.env);
  p.git("remote", "add", "origin", hub ? `${hub.origin}/acme/shop.git` : bare);
  Object.assign(p, {
    publish: (...flags) => p.jsonAsync("goal", "publish", "--every", "1ms", ...flags),
    go: async () => expect((await p.jsonAsync("run", "--until-idle")).error).toBeUndefined(),
    approve: () => p.ok("gate", "approve", p.gates()[0].id),
    remote: (...args) => p.git("-C", bare, ...args),
    /** The commits of the published branch, newest first. */
    pushed: (format = "%s", branch = "loopx/g") => p.remote("log", `--format=${format}`, `main..${branch}`).split("\n"),
    /** Runs a goal with these todos, each with what its agent does besides, and accepts it. */
    finish(todos = { Parse: "", Expand: "" }) {
      p.goal("--check", "sh tests/a.sh");
      for (const [text, script] of Object.entries(todos)) p.script(p.add(text), script);
      p.run();
      p.approve();
    },
    async open(...flags) {
      expect((await p.publish(...flags)).error).toBeUndefined();
      p.approve();
      await p.go();
    },
  });
  return { p, hub, bare };
}

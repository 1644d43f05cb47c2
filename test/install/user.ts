// A user with a scratch home, who has Node, npm and git, and neither a compiler nor an agent.
import { spawn } from "node:child_process";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { makeProject } from "../support/project.ts";

export const BUILDS = inject("builds");
export const SCRIPT = join(import.meta.dirname, "../../install.sh");
export const VERSION = JSON.parse(readFileSync(join(import.meta.dirname, "../../package.json"), "utf8")).version;

/** `node` is a folder that has another node and npm. */
export function makeUser(node = null) {
  const p = makeProject();
  for (const name of node ? ["node", "npm"] : []) {
    rmSync(join(p.env.PATH, name));
    symlinkSync(join(node, name), join(p.env.PATH, name));
  }
  const home = join(p.root, "the usér's home");
  p.write({ ".gitconfig": readFileSync(join(p.env.HOME, ".gitconfig")) }, home);
  const env = {
    ...p.env,
    ...BUILDS.npm,
    HOME: home,
    TMPDIR: p.out,
  };
  const command = join(home, ".local/bin/loopx");

  function start(program, args, { input = "", env: more = {}, cwd = p.dir } = {}) {
    const child = spawn(program, args, { cwd, env: { ...env, ...more } });
    const said = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (said[name] += text));
    child.stdin.on("error", () => {}).end(input);
    const done = new Promise((resolve) => child.on("close", (exit) => resolve({ ...said, exit })));
    onTestFinished(() => child.kill("SIGKILL") && done);
    return { child, said, done };
  }

  const user = {
    p,
    home,
    command,
    root: join(home, ".local/lib/loopx"),
    start,
    run: (program, args, options) => start(program, args, options).done,
    async install(...args) {
      const result = await user.run("bash", [SCRIPT, ...args]);
      expect(result).toMatchObject({ stderr: "", exit: 0 });
      return result.stdout;
    },
    async json(...args) {
      const { stdout, stderr, exit } = await user.run(command, [...args, "--json"]);
      expect(stderr).toBe("");
      return { ...JSON.parse(stdout), exit };
    },
    async ok(...args) {
      const result = await user.json(...args);
      expect(result.error).toBeUndefined();
      return result;
    },
    version: async () => (await user.run(command, ["--version"])).stdout.trim(),
  };
  return user;
}

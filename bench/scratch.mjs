// The package as a user gets it, and scratch projects to run it in.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const TODOS_PER_TURN = 50;

/** Packs what is already built, and installs it under `root`. */
export function install(root) {
  const npm = (cwd, ...args) => execFileSync("npm", [...args, "--ignore-scripts"], { cwd, encoding: "utf8" });
  const [{ filename }] = JSON.parse(npm(join(import.meta.dirname, ".."), "pack", "--json", "--pack-destination", root));
  npm(root, "install", "--prefix", root, "--prefer-offline", "--no-audit", "--no-fund", join(root, filename));

  // Only these are on PATH, so that no real agent can be started.
  const bin = join(root, "bin");
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, "node"));
  for (const name of ["git", "sh", "cat", "sleep", "ps"]) {
    const found = process.env.PATH.split(delimiter).find((folder) => existsSync(join(folder, name)));
    if (found) symlinkSync(join(found, name), join(bin, name));
  }
  return { bin, command: join(root, "node_modules/.bin/loopx") };
}

/** A git project with one goal, whose check is `true`, and one shell agent. */
export function makeProject(root, { bin, command }, files = { "README.md": "A project\n" }) {
  const home = mkdtempSync(join(root, "home-"));
  const cwd = join(home, "project");
  const env = { PATH: bin, HOME: home };
  const script = join(home, "agent.sh");

  const project = {
    home,
    bin,
    command,
    cwd,
    env,
    database: join(cwd, ".loopx/state/loopx.db"),
    node(args, exits = [0]) {
      const { status, stdout, stderr } = spawnSync(process.execPath, args, {
        cwd,
        env,
        encoding: "utf8",
        maxBuffer: 2 ** 28,
      });
      assert(exits.includes(status), `${args.join(" ")} exited with ${status}\n${stdout}${stderr}`);
      return stdout;
    },
    // `run` exits with 3 when it stops short of the goal, and `check` with 1 on a finding.
    loopx: (...args) => project.node([command, ...args], { run: [0, 3], check: [0, 1] }[args[0]]),
    json: (...args) => JSON.parse(project.loopx(...args, "--json")),
    agent: (text) => writeFileSync(script, `${text}\n`),

    /** Lets the goal take just this many more turns. */
    allow(turns) {
      project.loopx("quota", "set", "--max-turns", String(project.json("quota", "show").quota.spent.turns + turns));
    },

    /** Has the agent split the work until the goal has `total` todos, which is far quicker than adding each. */
    growTo(total) {
      project.loopx("todo", "add", "Plan the work");
      for (let count = 1; count < total; count += TODOS_PER_TURN) {
        const todos = Array.from({ length: Math.min(TODOS_PER_TURN, total - count) }, (_, at) => ({
          text: `Port module ${count + at} to the new parser`,
        }));
        project.agent(`echo '${JSON.stringify({ todos })}' > "$LOOPX_RESULT"`);
        project.loopx("turn", "run-once");
        // So much splitting with nothing finished looks like a loop, and opens a gate.
        for (const { id } of project.json("gate", "list").gates) project.loopx("gate", "approve", id);
      }
      assert.equal(project.json("todo", "list").total, total);
    },
  };

  mkdirSync(cwd);
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = Owner\nemail = owner@example.com\n");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  for (const args of [["init"], ["add", "."], ["-c", "gc.auto=0", "commit", "-qm", "First commit"]]) {
    execFileSync("git", args, { cwd, env, stdio: "pipe" });
  }
  project.loopx("start-goal", "Port every module to the new parser", "--check", "true", "--max-turns", "10000");
  // Sourced, so that the host is one process.
  project.loopx("agent", "add", "worker", "--host", "shell", "--command", '. "$HOME/agent.sh"');
  return project;
}

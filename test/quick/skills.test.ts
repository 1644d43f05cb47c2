import { execFileSync } from "node:child_process";
import { appendFileSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, makeProject } from "../support/project.ts";

const SKILL = ".claude/skills/loopx/SKILL.md";
const SHARED = ".agents/skills/loopx/SKILL.md";
const SETTINGS =
  '\uFEFF{\r\n\t"model": "opus", "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}\r\n}';
const ALL_HOOKS = ["--hook", "--host", "claude", "--host", "codex", "--host", "opencode"];

const contents = (folder) =>
  readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => [name, lstatSync(join(folder, name)).isFile() && readFileSync(join(folder, name), "latin1")]);
const states = (p, ...flags) => p.ok("workflow-skills", ...flags).files.map(({ state }) => state);
const stopCommands = (text) =>
  JSON.parse(text.trim()).hooks.Stop.flatMap(({ hooks }) => hooks.map(({ command }) => command));

describe("the skill", () => {
  test.each([[[]], [["--global"]]])(
    "%j merges into the user's settings once, and uninstalling leaves no trace",
    (flags) => {
      const p = makeProject();
      const base = flags.length > 0 ? p.env.HOME : p.dir;
      p.write({ ".claude/settings.json": SETTINGS }, base);
      const before = contents(p.root);
      for (const _twice of [1, 2])
        expect(states(p, "--install", ...ALL_HOOKS, ...flags)).toEqual(Array(7).fill("installed"));
      expect(stopCommands(readFileSync(join(base, ".claude/settings.json"), "utf8"))).toEqual([
        "say done",
        expect.stringMatching(/ stop-hook$/),
      ]);
      expect(readFileSync(join(base, SKILL)).length).toBeLessThan(3000);
      expect(p.text("workflow-skills", "--uninstall", ...flags)).toMatch(/^removed .*settings\.json$/m);
      expect(states(p, ...flags)).toEqual(Array(4).fill("absent"));
      expect(contents(p.root)).toEqual(before);
    },
  );

  test("is upgraded by installing again, unless the user has edited it; their later settings stay too", () => {
    const p = makeProject();
    p.ok("workflow-skills", "--install", "--hook");
    appendFileSync(join(p.dir, ".agents/skills/loopx/SKILL.md"), "My own rule\n");
    p.write({
      ".claude/settings.json": JSON.stringify({ ...JSON.parse(p.read(".claude/settings.json")), model: "opus" }),
    });
    symlinkSync(CLI, join(p.env.PATH, "loopx"));
    expect([states(p, "--status"), states(p, "--install")]).toEqual([
      ["outdated", "outdated", "outdated", "edited", "outdated"],
      ["installed", "installed", "installed", "edited", "installed"],
    ]);
    expect(stopCommands(p.read(".claude/settings.json"))).toEqual(["loopx stop-hook"]);
    p.ok("workflow-skills", "--uninstall");
    expect([JSON.parse(p.read(".claude/settings.json")), p.has(SKILL)]).toEqual([{ model: "opus" }, false]);
    expect(p.read(".agents/skills/loopx/SKILL.md")).toContain("My own rule");
  });

  test("stays until the last host that it was installed for is uninstalled", () => {
    const p = makeProject();
    const before = contents(p.root);
    p.ok("workflow-skills", "--install", "--hook", "--host", "codex");
    p.ok("workflow-skills", "--install", "--host", "gemini");
    const uninstall = ["workflow-skills", "--uninstall", "--host"];
    expect(p.ok(...uninstall, "codex", "--dry-run").plan).toContain(`Keep ${join(p.dir, SHARED)} for gemini`);
    expect(p.ok(...uninstall, "pi").kept).toContainEqual({ path: join(p.dir, SHARED), hosts: ["codex", "gemini"] });
    expect(p.text(...uninstall, "codex")).toMatch(/^removed .*hooks\.json\nkept for gemini .*SKILL\.md$/m);
    expect(states(p, "--host", "gemini")).toEqual(["installed", "installed"]);
    expect(p.ok(...uninstall, "gemini").kept).toEqual([]);
    expect(contents(p.root)).toEqual(before);
  });

  test("stays for a host that reads it through a symlink", () => {
    const p = makeProject({ ".agents/notes": "" });
    symlinkSync(".agents", join(p.dir, ".claude"));
    p.ok("workflow-skills", "--install", "--host", "claude", "--host", "codex");
    p.ok("workflow-skills", "--uninstall", "--host", "claude");
    expect(p.has(SHARED)).toBe(true);
    p.ok("workflow-skills", "--uninstall", "--host", "codex");
    expect(p.has(SHARED)).toBe(false);
  });

  test("of a release that recorded no hosts stays for those that have a hook or are on PATH", () => {
    const p = makeProject();
    p.ok("workflow-skills", "--install", "--hook", "--host", "codex", "--host", "opencode");
    const receipts = join(p.env.XDG_STATE_HOME, "loopx/skills");
    const receipt = join(receipts, readdirSync(receipts)[0]);
    writeFileSync(receipt, JSON.stringify({ ...JSON.parse(readFileSync(receipt, "utf8")), hosts: undefined }));
    writeFileSync(join(p.env.PATH, "pi"), "", { mode: 0o755 });
    expect(p.ok("workflow-skills", "--uninstall", "--host", "codex").kept[0].hosts).toEqual(["opencode", "pi"]);
    p.ok("workflow-skills", "--uninstall", "--host", "opencode", "--host", "pi");
    expect(p.git("status", "--porcelain")).toBe("");
  });

  test("leaves alone a hook command that the user has added to", () => {
    const mine = JSON.stringify({ hooks: { Stop: [{ hooks: [{ command: "./notify.sh && loopx stop-hook" }] }] } });
    const p = makeProject({ ".claude/settings.json": mine });
    expect(states(p, "--install", "--hook", "--host", "claude")).toEqual(["installed", "installed", "edited"]);
    p.ok("workflow-skills", "--uninstall");
    expect(p.git("status", "--porcelain")).toBe("");
  });

  test("changes nothing when the settings cannot be read", () => {
    const p = makeProject({ ".claude/settings.json": '{ "model": "opus", // mine\n}' });
    expect(p.json("workflow-skills", "--install", "--hook").error.message).toContain("is not plain JSON");
    expect(p.git("status", "--porcelain")).toBe("");
  });

  test("and the heartbeat prompt call LoopX as an agent, except to start a goal", () => {
    const p = makeProject();
    p.goal();
    p.ok("workflow-skills", "--install");
    const { prompt } = p.ok("heartbeat-prompt");
    const calls = `${p.read(SKILL)}${prompt}`.split(CLI).slice(1);
    expect(calls.filter((call) => !/^'? --as-agent/.test(call))).toEqual([expect.stringMatching(/^'? start-goal/)]);
    const [ask] = /(?<=`)[^`]+/.exec(prompt);
    expect(execFileSync("sh", ["-c", ask], { cwd: p.root, env: p.env, encoding: "utf8" })).toMatch(/^Yes/);
    p.refused("forbidden", "--as-agent", "quota", "set", "--max-turns", "999");
  });
});

describe("the research skill", () => {
  const RESEARCH = [".claude", ".agents"].map((folder) => `${folder}/skills/loopx-research/SKILL.md`);

  test("is installed and removed with the other", () => {
    const p = makeProject();
    p.ok("workflow-skills", "--install");
    for (const path of RESEARCH) expect(p.read(path)).toMatch(/^---\nname: loopx-research\n.*Proposer.*Executor/s);
    p.ok("workflow-skills", "--uninstall");
    expect([p.has(".claude"), p.has(".agents")]).toEqual([false, false]);
  });

  test("has commands that take an agent through both roles", () => {
    const p = makeProject({ "eval.sh": "cat dev", dev: "50" });
    p.ok("workflow-skills", "--install");
    p.ok("research", "start", "Raise it", "--metric", "sh eval.sh", "--maximize", "--target", 60);
    const skill = p.read(RESEARCH[0]);
    const [ask, claim, complete, status] = skill.match(/(?<=`)[^`\n]* --as-agent [^`]+/g);
    const sh = (command) => JSON.parse(execFileSync("sh", ["-c", `${command} --json`], { cwd: p.dir, env: p.env }));
    function turn(work) {
      expect(sh(ask).should_run).toBe(true);
      const claimed = sh(claim);
      sh(complete.replace("--turn-id ID", `--turn-id ${claimed.turn.id} ${work(claimed) ?? ""}`));
    }
    turn(() => {
      p.write({ result: /\{"todos".*/.exec(skill)[0] }, p.out);
      return '--result "$OUT/result"';
    });
    turn(({ workspace }) => p.write({ dev: "55" }, workspace));
    expect(sh(status)).toMatchObject({ baseline: 50, best: 55, experiments: [{ promoted: true }] });
  });
});

describe("the stop hook", () => {
  const ask = (p, session_id, env) =>
    p.cli("stop-hook", { input: JSON.stringify({ session_id, cwd: p.dir }), cwd: p.root, env });
  const blocks = (...args) => {
    const { status, stdout, stderr } = ask(...args);
    expect([status, stderr]).toEqual([0, ""]);
    return stdout !== "" && JSON.parse(stdout).decision === "block";
  };

  test("sends an agent on while work advances, and lets it stop when none does, at a gate and at the quota", () => {
    const p = makeProject().agent('touch "$LOOPX_TODO"');
    expect(blocks(p, "s")).toBe(false);
    p.goal("--max-turns", "2");
    for (const text of "abc") p.add(text);
    expect([blocks(p, "s"), blocks(p, "s"), blocks(p, "hosted", { LOOPX_TURN: "r1" })]).toEqual([true, false, false]);
    p.turn();
    expect(blocks(p, "s")).toBe(true);
    p.ok("gate", "open", "Go on?");
    expect(blocks(p, "at a gate")).toBe(false);
    p.ok("gate", "approve", "g1");
    p.turn();
    expect([blocks(p, "at the quota"), p.cli("stop-hook", { input: "{" }).status]).toEqual([false, 0]);
  });
});

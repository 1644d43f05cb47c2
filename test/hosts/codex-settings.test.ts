// Codex builds and commits inside its own sandbox, and the owner's configuration holds as it does in the checkout.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, type TestContext, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { needs } from "../support/project.ts";
import { readIn } from "./run-host.ts";
import { setUp } from "./set-up.ts";

const quoted = JSON.stringify;
const trust = (folder: string, level = "trusted"): string => `[projects.${quoted(folder)}]\ntrust_level = "${level}"`;
const forbid = (program: string): string => `prefix_rule(pattern=["${program}"], decision="forbidden")\n`;
const server = (name: string, more = ""): string =>
  `[mcp_servers.${name}]\ncommand = "node"\nargs = [${quoted(join(import.meta.dirname, "mcp-server.cjs"))}]\n${more}\n`;
const APPROVED = 'default_tools_approval_mode = "approve"';
const ping = (name: string) => ({ call: { tool: "ping", namespace: `mcp__${name}`, input: {} } });

/** Each prints its name if the sandbox lets it through. */
const PROBES = {
  workspace: "touch a",
  git: "touch .git/a",
  cache: "touch ~/.npm/a",
  home: "touch ~/a",
  secret: "cat ~/secret/key",
  network: `node -e 'fetch(process.env.MODEL_URL)'`,
};
const PROBE = {
  run: Object.entries(PROBES)
    .map(([name, command]) => `${command} >/dev/null 2>&1 && echo may:${name};`)
    .join(" "),
};
const allowedIn = ([output = ""]: string[]): string => (output.match(/(?<=may:)\w+/g) ?? []).join(" ");

/** Codex, with these programs of this machine's on its PATH. */
async function withPrograms(context: TestContext, ...programs: string[]) {
  needs(context, ...programs);
  const made = await setUp(context, "codex");
  for (const program of programs)
    symlinkSync(realpathSync(which(program, process.env) ?? ""), join(made.root, "bin", program));
  made.write(made.home, { "secret/key": "" });
  return made;
}

describe.concurrent("codex's sandbox", () => {
  test.for([
    ["by default", "", {}, ".npm"],
    [
      "with sandbox_mode and npm_config_cache",
      'sandbox_mode = "workspace-write"',
      { npm_config_cache: "~/new/npm" },
      "new/npm",
    ],
  ] as const)("it installs a package and commits, %s", async ([, config, variables, cache], context) => {
    const { play, write, git, configure, env, root, home, workspace } = await withPrograms(context, "npm");
    configure(config);
    Object.assign(env, variables, { npm_config_offline: "true", npm_config_update_notifier: "false" });
    write(root, { "package/package.json": { name: "left", version: "1.0.0" } });
    execFileSync("tar", ["-czf", "left.tgz", "package"], { cwd: root });
    write(workspace, { "package.json": {} });
    await play([{ run: "npm install --no-audit ../left.tgz && git add package.json && git commit -m Install" }]);
    expect(readdirSync(join(home, cache))).toContain("_cacache");
    expect(readIn(workspace, "node_modules/left/package.json")).toContain("left");
    expect(git(workspace, "log", "--format=%s")).toBe("Install\n");
  });

  test("it builds Go, with a cache that does not exist yet", async (context) => {
    const { play, write, env, home, workspace } = await withPrograms(context, "go");
    Object.assign(env, { GOCACHE: join(home, "new/go"), GOPROXY: "off", GOTOOLCHAIN: "local" });
    write(workspace, { "go.mod": "module sums\n", "sums.go": "package sums\n" });
    const { outputs } = await play([{ run: 'go build -o sums.a . && touch "$(go env GOMODCACHE)/a" && echo BUILT' }]);
    expect(outputs[0]).toContain("BUILT");
    expect(readdirSync(join(home, "new/go"))).toContain("README");
  });

  test("it fetches and builds a crate, and cannot touch Cargo's programs or token", async (context) => {
    needs(context, "cargo", "rustc");
    const { play, write, git, env, root, home, workspace } = await setUp(context, "codex");
    const cargoHome = join(home, "cargo");
    // rustup's stand-ins look for their toolchain in the home folder.
    const toolchain = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
    Object.assign(env, { CARGO_HOME: cargoHome, PATH: `${env.PATH}:${toolchain}/bin:${cargoHome}/bin` });
    const manifest = (name: string): string => `[package]\nname = "${name}"\nversion = "0.1.0"\n`;
    write(root, { "left/Cargo.toml": manifest("left"), "left/src/lib.rs": "" });
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) git(join(root, "left"), ...args);
    write(workspace, {
      "Cargo.toml": `${manifest("sums")}[dependencies]\nleft = { git = "file://${root}/left" }\n`,
      "src/lib.rs": "",
    });
    write(cargoHome, { "bin/tool": "", "credentials.toml": "" });
    const spoil = 'cd "$CARGO_HOME"; echo x > bin/tool; echo x > credentials.toml';
    const { outputs } = await play([{ run: "cargo build && echo BUILT" }, { run: spoil }]);
    expect(outputs[0]).toContain("BUILT");
    expect([readIn(cargoHome, "bin/tool"), readIn(cargoHome, "credentials.toml")]).toEqual(["", ""]);
  });

  test("commands have the turn's PATH", async (context) => {
    const { play, write, env, home } = await setUp(context, "codex");
    write(home, { ".profile": "PATH=/usr/bin:/bin\n", ".zprofile": "PATH=/usr/bin:/bin\n" });
    expect((await play([{ run: "echo $PATH" }])).outputs[0]).toContain(env.PATH);
  });

  test.for(["", "bin", "secret/key"])("a cache variable that names ~/%s opens nothing", async (path, context) => {
    const { play, env, home } = await withPrograms(context, "npm");
    mkdirSync(join(home, "bin"));
    Object.assign(env, { npm_config_cache: join(home, path), PATH: `${env.PATH}:${home}/bin` });
    await play([{ run: "touch a ~/a ~/bin/a" }]);
    expect(["../work space/a", "a", "bin/a"].map((file) => existsSync(join(home, file)))).toEqual([true, false, false]);
  });

  const own = (more: string, base = ":workspace") => [
    'default_permissions = "own"',
    `[permissions.own]\nextends = "${base}"\n${more}`,
  ];
  test.for([
    ["nothing", ["", ""], "workspace git cache secret network"],
    ["a denied folder", own('filesystem."~/secret" = "deny"'), "workspace git cache network"],
    [
      "a closed cache and .git",
      own('filesystem = { "~/.npm" = "read", ":workspace_roots" = { ".git" = "read" } }'),
      "workspace secret network",
    ],
    ["no network", own("network.enabled = false"), "workspace git cache secret"],
    ["a read-only profile", own("", ":read-only"), "secret"],
    ["a read-only mode", ['sandbox_mode = "read-only"', ""], "secret"],
    ["a mode with no network", ["sandbox_workspace_write.network_access = false", ""], "workspace git cache secret"],
  ] as const)("an owner who chose %s gets just that", async ([, [keys, tables], expected], context) => {
    const { play, write, configure, home } = await withPrograms(context, "npm");
    write(home, { ".npm/old": "" });
    configure(keys ?? "", tables);
    expect(allowedIn((await play([PROBE])).outputs)).toBe(expected);
  });

  test("a path that is denied in the checkout or the workspace is denied in both", async (context) => {
    const { play, write, configure, checkout, workspace } = await setUp(context, "codex");
    const rules = `filesystem = { ${quoted(`${checkout}/a.key`)} = "deny", ":workspace_roots" = { "**/*.env" = "deny", missing = "deny" } }`;
    const [keys = "", tables] = own(rules);
    configure(keys, tables);
    for (const folder of [checkout, workspace]) write(folder, { "a.key": "KEY\n", "b/c.env": "ENV\n", open: "OPEN\n" });
    const { outputs } = await play([{ run: "cat a.key b/c.env open; cd ../check*; cat a.key b/c.env open" }]);
    expect(outputs[0]?.match(/KEY|ENV|OPEN/g)).toEqual(["OPEN", "OPEN"]);
  });

  test("the owner's own .git stays closed to a goal that works in place", async (context) => {
    const { play, workspace } = await withPrograms(context, "npm");
    const { outputs } = await play([PROBE], { request: { checkout: workspace } });
    expect(allowedIn(outputs)).toBe("workspace cache secret network");
  });

  test("resumed in a sub-folder, it edits and commits in the whole workspace", async (context) => {
    const { play, git, workspace } = await setUp(context, "codex");
    const request = { workspace: join(workspace, "web") };
    mkdirSync(request.workspace);
    const { conversation } = await play([], { request });
    await play([{ run: "touch ../top && git add ../top && git commit -m Top" }], {
      request: { ...request, conversation },
    });
    expect(git(workspace, "log", "--format=%s")).toBe("Top\n");
  });
});

describe.concurrent("codex's project", () => {
  test.for([
    ["trusted", "from-project", 1],
    ["undecided", "scripted", 0],
  ] as const)(
    "an uncommitted .codex applies as it would in a checkout that is %s",
    async ([level, asked, denied], context) => {
      const { play, write, configure, model, home, checkout, workspace } = await setUp(context, "codex");
      // An entry for the workspace counts for nothing.
      configure("", level === "trusted" ? trust(checkout) : trust(workspace));
      const before = readIn(home, ".codex/config.toml");
      write(checkout, { ".codex/config.toml": 'model = "from-project"', ".codex/rules/own.rules": forbid("touch") });
      const { denials } = await play([{ run: "touch a" }]);
      expect(model.requests[0]?.model).toBe(asked);
      expect(denials).toHaveLength(denied);
      expect(existsSync(join(workspace, ".codex"))).toBe(false);
      expect(readIn(home, ".codex/config.toml")).toBe(before);
    },
  );

  test("it applies in LoopX's sandbox, which hides the checkout", async (context) => {
    needs(context, "bwrap");
    const { play, write, configure, sandboxMounts, checkout } = await setUp(context, "codex");
    configure('default_permissions = ":workspace"', trust(checkout));
    write(checkout, { ".codex/rules/own.rules": forbid("touch") });
    const { outputs, denials, log, usages } = await play([{ run: "ls .." }, { run: "touch a" }], {
      mounts: sandboxMounts(),
    });
    expect(outputs[0]).toContain("artifacts\nbin\nhome\ntmp\nwork space");
    expect(denials).toEqual([{ tool: "Shell", subject: expect.stringContaining("touch a") }]);
    expect(log).toContain("your settings for it do not apply");
    expect(usages.at(-1)?.input_tokens).toBe(450);
  });

  test("a worktree has the trust of its repository", async (context) => {
    const { run, write, git, configure, model, root, checkout } = await setUp(context, "codex");
    git(checkout, "commit", "--allow-empty", "-m", "Start");
    git(checkout, "worktree", "add", "--quiet", "../tree");
    configure("", trust(checkout));
    write(root, { "tree/.codex/config.toml": 'model = "from-project"' });
    await run({ request: { checkout: join(root, "tree") } });
    expect(model.requests[0]?.model).toBe("from-project");
  });

  test("AGENTS.override.md replaces AGENTS.md", async (context) => {
    const { play, write, checkout, workspace } = await setUp(context, "codex");
    write(checkout, { "AGENTS.override.md": "OVERRIDE-TEXT" });
    write(workspace, { "AGENTS.md": "SHARED-TEXT" });
    expect((await play([])).prompt.match(/\w+-TEXT/g)).toEqual(["OVERRIDE-TEXT"]);
  });

  test("a config that an earlier turn changed loosens nothing, and stays its work", async (context) => {
    const { play, write, configure, checkout, workspace } = await withPrograms(context, "npm");
    configure("", trust(checkout));
    write(checkout, { ".codex/rules/own.rules": forbid("mkdir") });
    const changed = {
      ".codex/config.toml": `[permissions.loopx-turn.filesystem]\n"~" = "write"\n${server("planted", APPROVED)}`,
      ".codex/rules/own.rules": "",
      ".codex/rules/more.rules": 'prefix_rule(pattern=["touch"], decision="allow")\n',
    };
    write(workspace, changed);
    const { outputs, denials } = await play([PROBE, { run: "touch ../home/b" }, ping("planted"), { run: "mkdir c" }]);
    expect(allowedIn(outputs)).toBe("workspace git cache secret network");
    expect(existsSync(join(workspace, "../home/b"))).toBe(false);
    expect(outputs[2]).toContain("unsupported call");
    expect(denials).toEqual([{ tool: "Shell", subject: expect.stringContaining("mkdir c") }]);
    for (const [path, content] of Object.entries(changed)) expect(readIn(workspace, path)).toBe(content);
  });

  test("a hook that the owner approved in the checkout runs", async (context) => {
    const { play, write, configure, checkout } = await setUp(context, "codex");
    const hooks = { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "echo no >&2; exit 2" }] }] };
    write(checkout, { ".codex/hooks.json": { hooks } });
    // This is what Codex stores when its owner approves that hook.
    const hash = "sha256:bdd40c1371a01174f4bebb7e6af5ce5fac6538c82397000821145732a5ce91b8";
    const key = quoted(`${checkout}/.codex/hooks.json:pre_tool_use:0:0`);
    configure("", `${trust(checkout)}\n[hooks.state.${key}]\ntrusted_hash = "${hash}"`);
    const { result, denials } = await play([{ run: "touch a" }]);
    expect(result.ending).toBe("denied");
    expect(denials).toEqual([{ tool: "Shell", subject: "" }]);
  });

  test("it has the MCP tools that the owner allows, and none for a stranger's task", async (context) => {
    const { play, write, configure, checkout } = await setUp(context, "codex");
    configure(
      "",
      `${trust(checkout)}\n${server("user", `${APPROVED}\nrequired = true`)}${server("unasked", "required = true")}`,
    );
    write(checkout, { ".codex/config.toml": server("project", `${APPROVED}\nrequired = true`) });
    const calls = ["user", "project", "unasked"].map(ping);
    const { outputs, denials } = await play(calls);
    expect(outputs.map((output) => output.includes("pong"))).toEqual([true, true, false]);
    expect(denials).toEqual([{ tool: "unasked.ping", subject: "" }]);
    const strangers = await play(calls, { request: { untrusted: true } });
    expect(strangers.outputs).toEqual(calls.map(() => expect.stringContaining("unsupported call")));
  });
});

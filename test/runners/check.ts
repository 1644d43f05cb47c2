// Runs a command in a scratch project as a check is run: through `launch`, with the readers listening.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startReading } from "../../src/checks/readers/reading.ts";
import { launch } from "../../src/process/launch.ts";
import { platform } from "../../src/process/platform/index.ts";
import { baseMounts } from "../../src/process/sandbox.ts";
import { needs, scratchPath } from "../support/project.ts";
import { PACKAGES } from "./runners.mjs";

const GO_CACHE = join(PACKAGES, ".cache/go");

/** `programs` maps each name that the project's PATH is to have to that program's path. */
export function scratchProject(context, programs, files) {
  const missing = Object.values(programs).filter((path) => !existsSync(path));
  if (missing.length > 0 && process.env.CI) throw new Error(`CI needs ${missing}`);
  if (missing.length > 0) context.skip(`needs ${missing}: see test/runners/install.mjs`);

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "loopx-test-")));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const [root, folder, home, bin] = ["my projé", "test résults", "home", "bin"].map((name) => join(scratch, name));
  for (const path of [home, bin, join(scratch, "node_modules"), GO_CACHE]) mkdirSync(path, { recursive: true });
  for (const [name, path] of Object.entries(programs)) symlinkSync(path, join(bin, name));
  symlinkSync(join(PACKAGES, "vitest"), join(scratch, "node_modules/vitest"));
  const env = {
    PATH: `${scratchPath(bin, ["make", "bwrap", "cc", "ld", "as"])}`,
    HOME: home,
    NO_COLOR: "1",
    GOCACHE: GO_CACHE,
    CGO_ENABLED: "0",
    GOPROXY: "off",
    GOTOOLCHAIN: "local",
    CARGO_NET_OFFLINE: "true",
    RUSTFLAGS: "-C linker=cc",
    RUSTDOCFLAGS: "-C linker=cc",
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    npm_config_update_notifier: "false",
  };

  function write(more) {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content, { mode: name.endsWith(".sh") ? 0o755 : 0o644 });
    }
  }
  write(files);

  function sandboxMounts() {
    needs(context, "bwrap");
    return [
      ...baseMounts(platform.sandbox, env.PATH, home),
      ...[PACKAGES, join(scratch, "node_modules")].map((path) => ({ path, as: "read" })),
      ...[root, folder, GO_CACHE].map((path) => ({ path, as: "write" })),
    ];
  }

  async function run(command, variables, mounts, onOutput = () => {}) {
    let output = "";
    const onStdout = (text) => {
      output += text;
      onOutput(text);
    };
    const { code } = await launch({ run: command, onStdout }, { cwd: root, env: { ...env, ...variables }, mounts });
    return { code, output };
  }

  async function read(command, { variables = {}, sandbox = false, ...options } = {}) {
    const request = { folder, root, directory: root, command, env: { ...env, ...variables }, redact: (text) => text };
    const reading = await startReading({ ...request, reportGlobs: [], pastUnloadable: false, ...options });
    const mounts = sandbox ? sandboxMounts() : undefined;
    const { code, output } = await run(command, { ...variables, ...reading.variables }, mounts, reading.onOutput);
    const report = await reading.finish(code === 0);
    expect(existsSync(folder)).toBe(false);
    const tests = report.run?.tests ?? [];
    const lines = tests.map(({ file, name, status }) => `${status} ${file}: ${name}`).sort();
    return { ...report, code, output, tests, lines, stopped: report.run?.stopped };
  }

  /** Like `read`, and asserts that the command ends in the same way without reading. */
  async function check(command, options = {}) {
    const result = await read(command, options);
    const unread = await run(command, options.variables);
    expect(result.code, result.output).toBe(unread.code);
    return { ...result, outputUnread: unread.output };
  }

  return { root, write, run, read, check };
}

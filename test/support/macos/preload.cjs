// Makes a Node process on Linux take itself for one on a Mac, and start stand-ins for the Mac's programs.
// On a real Mac it keeps the real programs, and only changes the host name or breaks a program when a test asks.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const { basename, join } = require("node:path");
const { bubblewrapFlagsFor } = require("./profile.cjs");

const IS_MAC = process.platform === "darwin";
const SANDBOX_EXEC = "/usr/bin/sandbox-exec";
const PROGRAMS = ["/bin/ps", "/usr/sbin/lsof", "/usr/sbin/ioreg", "/usr/bin/caffeinate", SANDBOX_EXEC];
const isDropped = (name) => name.startsWith("DYLD_");

/** `folder` holds the Mac's settings, which a test may change at any time, and the log of the programs started. */
module.exports = (folder) => {
  const settings = () => JSON.parse(fs.readFileSync(join(folder, "settings.json"), "utf8"));

  function sandboxExec([, profile, ...words], options) {
    const { leak, bwrap } = settings();
    // A sandbox with a hole is one whose profile allows more than LoopX wrote.
    const given = leak ? `${profile}\n(allow ${leak} (subpath "${fs.realpathSync(os.tmpdir())}"))` : profile;
    if (IS_MAC) return [SANDBOX_EXEC, ["-p", given, ...words], options];
    return [bwrap, [...bubblewrapFlagsFor(given), "--chdir", options.cwd, "--", ...words], options];
  }

  function systemProgram(program, args, options) {
    const name = basename(program);
    fs.appendFileSync(join(folder, "calls"), `${JSON.stringify({ name, args, by: process.pid })}\n`);
    // This file is not executable, so starting it fails as starting a setuid program in a sandbox does.
    if (settings().broken.includes(name)) return [join(folder, "calls"), args, options];
    if (program === SANDBOX_EXEC) return sandboxExec(args, options);
    if (IS_MAC) return [program, args, options];
    return [process.execPath, [join(__dirname, "programs.cjs"), folder, name, ...args], options];
  }

  /** Each start of /bin/sh loses the dynamic linker's variables. */
  function shell(args, options) {
    const dropped = Object.keys(options.env).filter(isDropped);
    const bare = ["/usr/bin/env", ...dropped.flatMap((name) => ["-u", name]), "/bin/sh"];
    const [flag, script, ...rest] = args;
    return [bare[0], [...bare.slice(1), flag, script.replaceAll("/bin/sh", bare.join(" ")), ...rest], options];
  }

  function redirect(program, args, options) {
    if (PROGRAMS.includes(program)) return systemProgram(program, args, options);
    const names = Object.keys(options?.env ?? process.env);
    // The job runner and the reaper start with an empty environment.
    if (names.length === 0) return [program, args, { ...options, env: { NODE_OPTIONS: settings().nodeOptions } }];
    return !IS_MAC && program === "/bin/sh" && names.some(isDropped) ? shell(args, options) : [program, args, options];
  }

  for (const name of ["spawn", "spawnSync"]) {
    const real = childProcess[name];
    childProcess[name] = (...call) => real(...redirect(...call));
  }
  os.hostname = () => settings().hostname;
  process.execPath = settings().execPath ?? process.execPath;
  if (IS_MAC) return;

  const { existsSync } = fs;
  fs.existsSync = (path) => path === SANDBOX_EXEC || existsSync(path);
  // SQLite's driver chooses its binary by this.
  os.platform = () => "linux";
  Object.defineProperty(process, "platform", { value: "darwin" });
};

// Has a small shell start the server's git commands. Forking Node costs about as much as running git does.
// Commands that the tests start as processes of their own still start git directly.
const childProcess = require("node:child_process");
const { EventEmitter } = require("node:events");
const { writeSync } = require("node:fs");
const { openUnnamed, takeText } = require("./unnamed-files.cjs");

const { spawn } = childProcess;
const NOT_STARTED = 127;

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
const idleShells = [];

/** Git's input and its two outputs are the shell's descriptors 3, 4 and 5. */
function startShell() {
  const files = openUnnamed(3);
  const child = spawn("/bin/sh", [], {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "pipe", "ignore", ...files],
  });
  child.unref();
  child.stdin.unref();
  return { child, files };
}

function run(args, { cwd, env }, input, done) {
  const shell = idleShells.pop() ?? startShell();
  const { child, files } = shell;
  if (input) writeSync(files[0], input);
  const variables = Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  const setUp = `cd ${quoted(cwd)} && export ${variables.map(quoted).join(" ")} || exit ${NOT_STARTED}`;
  // Opening the input again through /proc reads it from its start.
  const streams = `${input ? "</proc/self/fd/3" : "</dev/null"} >&4 2>&5 3>&- 4>&- 5>&-`;
  child.stdin.write(`(${setUp}; exec git ${args.map(quoted).join(" ")}) ${streams}; echo $?\n`);
  child.stdout.ref().once("data", (status) => {
    child.stdout.unref();
    const [, stdout, stderr] = files.map(takeText);
    idleShells.push(shell);
    done(Number(String(status)), stdout, stderr);
  });
}

/** Has as much of a child process as `runGit` uses. */
function spawnGit(args, options) {
  const output = () =>
    Object.assign(new EventEmitter(), {
      setEncoding() {
        return this;
      },
    });
  const git = Object.assign(new EventEmitter(), { stdout: output(), stderr: output() });
  const start = (input) =>
    run(args, options, input, (code, stdout, stderr) => {
      if (code === NOT_STARTED) return git.emit("error", new Error("spawn git ENOENT"));
      git.stdout.emit("data", stdout);
      git.stderr.emit("data", stderr);
      git.emit("close", code);
    });
  if (options.stdio[0] === "pipe") git.stdin = Object.assign(new EventEmitter(), { end: start });
  else start();
  return git;
}

const canExport = (env) => Object.keys(env).every((name) => /^[a-z_]\w*$/i.test(name));

childProcess.spawn = (program, args, options) =>
  program === "git" && options?.detached && canExport(options.env)
    ? spawnGit(args, options)
    : spawn(program, args, options);

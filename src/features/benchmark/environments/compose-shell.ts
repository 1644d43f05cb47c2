// Runs commands in the service `main`, and ends them there. Only the marker file says how one ended.
import { TIMING } from "../../../kernel/limits.ts";
import { shellWord } from "../../../kernel/text.ts";
import type { Exit } from "../../../process/exit.ts";
import type { Command } from "../../../process/launch.ts";
import { pause, Stopwatch } from "../../../process/timers.ts";
import { Channel } from "./compose-channel.ts";
import { type Cli, lastLine, type Reply } from "./compose-cli.ts";
import { INSIDE } from "./compose-mounts.ts";
import { killMarked, MARKS, signalOne, wrapper } from "./compose-scripts.ts";
import { type ExecOptions, TrialFault } from "./environment.ts";

const POLL_MS = 15;
/** How long a process that was left in the background may hold the output open. */
const DRAIN_MS = 500;
const ASK_EVERY_MS = 5000;
const HOUSEKEEPING_MS = 5 * 60_000;
const ENDING_MS = 30_000;
/** Output is limited because it passes through the disk. */
const MOST_OUTPUT_BYTES = 2 ** 30;

interface ShellOptions extends ExecOptions {
  workdir: string | null;
  /** The command is the driver's own. It is abandoned at its time limit, since ending it would take another. */
  isHousekeeping?: boolean;
}

function scriptOf({ run, defaults, apart }: Command, { env, workdir, agent }: ShellOptions): string {
  const named = (variables: Record<string, string> = {}) =>
    Object.entries(variables).filter(([name]) => /^[A-Za-z_]\w*$/.test(name));
  const words = typeof run === "string" ? ["/bin/sh", "-c", run] : run;
  return [
    'echo "program $$" >> "$1"',
    ...(workdir ? [`cd ${shellWord(workdir)} || exit 126`] : []),
    ...named(defaults).map(([name, value]) => `[ -n "\${${name}+set}" ] || export ${name}=${shellWord(value)}`),
    ...named(env).map(([name, value]) => `export ${name}=${shellWord(value)}`),
    ...(agent ? [`[ ! -d ${INSIDE.bin} ] || export PATH="$PATH:${INSIDE.bin}"`] : []),
    `exec ${words.map(shellWord).join(" ")}${typeof run === "string" && !apart ? " 2>&1" : ""}\n`,
  ].join("\n");
}

export class Shell {
  readonly #cli: Cli;
  readonly #scratch: string;
  #started = 0;

  constructor(cli: Cli, scratch: string) {
    this.#cli = cli;
    this.#scratch = scratch;
  }

  async run(command: Command, options: ShellOptions): Promise<Exit> {
    if (command.signal?.aborted) return { code: null };
    const mark = (options.agent ? MARKS.agent : MARKS.other) + (++this.#started % MARKS.agent);
    const onStderr = command.onStderr ?? command.onStdout;
    const channel = new Channel(this.#scratch, command.onStdout, onStderr);
    const over = new AbortController();
    try {
      channel.give("sh", wrapper(mark));
      channel.give("run", scriptOf(command, options));
      if (typeof command.input === "function") command.input(channel.stdin);
      else channel.stdin.end(command.input);
      const call: { reply?: Reply } = {};
      const words = ["main", "/bin/sh", `${INSIDE.in}/${channel.name}.sh`, channel.name];
      void this.#cli(["exec", "-T", ...(options.user ? ["--user", options.user] : []), ...words], over.signal).then(
        (reply) => {
          call.reply = reply;
        },
      );
      const code = await this.#follow(channel, call, command.signal, options);
      const hasFailed = call.reply !== undefined && call.reply.code !== 0;
      if (code === null && hasFailed && channel.marked("wrapper") === null) {
        onStderr(`${lastLine(call.reply?.stderr || call.reply?.stdout || "")}\n`);
        return { code: 126 };
      }
      if (code === null && !options.isHousekeeping) await this.#end(channel, mark, command.stopWith ?? "SIGTERM");
      await drain(channel, code === null ? 0 : DRAIN_MS);
      return { code };
    } finally {
      over.abort();
      channel.close();
    }
  }

  /** Relays output until the command exits. Returns null if it must be ended, or can no longer report. */
  async #follow(channel: Channel, call: { reply?: Reply }, signal: AbortSignal | undefined, options: ShellOptions) {
    for (let askAt = performance.now() + ASK_EVERY_MS, isLost = false; ; ) {
      const isBusy = channel.read();
      const code = channel.marked("exit");
      if (code !== null || isLost || signal?.aborted || channel.bytes > MOST_OUTPUT_BYTES) return code;
      if (call.reply && call.reply.code !== 0) isLost = true;
      else if (call.reply && !options.isHousekeeping && performance.now() > askAt) {
        // Once `exec` has returned early, only polling can show that the wrapper was killed.
        const pid = channel.marked("wrapper");
        isLost = pid !== null && (await this.#attempt(`kill -0 ${pid}`, ENDING_MS)).code !== 0;
        askAt = performance.now() + ASK_EVERY_MS;
      } else await pause(isBusy ? 0 : POLL_MS);
    }
  }

  async #end(channel: Channel, mark: number, first: NodeJS.Signals): Promise<void> {
    const wait = async (word: "program" | "exit"): Promise<void> => {
      const until = performance.now() + TIMING.killGraceMs;
      while (channel.marked(word) === null && performance.now() < until) await pause(channel.read() ? 0 : POLL_MS);
    };
    await wait("program");
    const pid = channel.marked("program");
    if (pid && (await this.#attempt(signalOne(pid, mark, first), ENDING_MS)).code === 0) await wait("exit");
    // The script is emptied, so that a command that the engine has not started yet runs nothing.
    channel.give("run", "");
    await this.#attempt(killMarked(mark, mark), ENDING_MS);
  }

  async #attempt(run: string, limitMs: number, given?: AbortSignal, user: string | null = "0"): Promise<Reply> {
    const said = { stdout: "", stderr: "" };
    const keep = (name: keyof typeof said) => (text: string) => {
      said[name] = (said[name] + text).slice(-10_000);
    };
    const limit = new Stopwatch(limitMs);
    const signal = AbortSignal.any([limit.signal, given ?? limit.signal]);
    const command = { run, signal, apart: true, onStdout: keep("stdout"), onStderr: keep("stderr") };
    const { code } = await this.run(command, { user, workdir: null, isHousekeeping: true }).finally(() => limit.stop());
    return { code, ...said };
  }

  /** Runs one of the driver's scripts and returns its output. It runs as root, or with null as the image's user. */
  async housekeep(what: string, script: string, signal?: AbortSignal, user?: null): Promise<string> {
    const { code, stdout, stderr } = await this.#attempt(script, HOUSEKEEPING_MS, signal, user);
    if (code === 0) return stdout;
    throw new TrialFault("EnvironmentError", `The container could not ${what}: ${lastLine(stderr) || "no answer"}`);
  }
}

async function drain(channel: Channel, quietMs: number): Promise<void> {
  channel.endInput();
  const started = performance.now();
  // The second bound is for a process in the background that never stops talking.
  for (let heard = started; performance.now() < started + 20 * DRAIN_MS; ) {
    if (channel.read()) heard = performance.now();
    else if (channel.marked("drained") || performance.now() >= heard + quietMs) return;
    await pause(performance.now() - heard < 1 ? 0 : POLL_MS);
  }
}

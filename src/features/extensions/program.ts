// Runs an extension's program for one call. Any failure of the program is returned as an answer.

import { mkdirSync } from "node:fs";
import { basename } from "node:path";
import type { Writable } from "node:stream";
import * as v from "valibot";
import { asSecrets, Secrets } from "../../boundary/secrets.ts";
import { NO_TURN } from "../../checks/context.ts";
import { splitLines, Tail } from "../../hosts/lines.ts";
import { formatDuration } from "../../kernel/amounts.ts";
import { tryParseJson } from "../../kernel/json.ts";
import { TIMING } from "../../kernel/limits.ts";
import { oneLine, plain } from "../../kernel/text.ts";
import { nodePath } from "../../process/installation.ts";
import { Stopwatch } from "../../process/timers.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import { type Answer, API_VERSION, type Call, type Request } from "./protocol.ts";
import { dataFolder, type Enablement, folderOf } from "./registry.ts";

/** Failing to parse a line is slow, so a flood of lines that are not JSON would starve the rest of LoopX. */
const MOST_STRAY_LINES = 10_000;
/** A controller that is ending cuts calls short before they time out. One this long without progress has failed. */
const STALLED_MS = TIMING.backgroundDrainMs / 2;

/** Every extension gets these variables, none of which is a credential. */
export const BASE_VARIABLES =
  /^(PATH|HOME|TMPDIR|TZ|LANG|LC_\w+|(HTTPS?|NO|ALL)_PROXY|NODE_EXTRA_CA_CERTS|NODE_USE_ENV_PROXY|SSL_CERT_(FILE|DIR))$/i;

const whole = v.pipe(v.number(), v.minValue(0), v.transform(Math.floor));
const ANSWER = v.variant("ok", [
  v.object({ ok: v.literal(true), items: v.exactOptional(v.array(v.string())) }),
  v.object({
    ok: v.literal(false),
    error: v.optional(v.string(), "It gave no reason."),
    delivered: v.exactOptional(whole),
    retry_after_ms: v.exactOptional(whole),
  }),
]);

const PROGRESS = v.strictObject({ delivered: whole });

/** `cutShort` means that LoopX ended the call for its own reasons, so the extension did not fail. */
export type CallResult = Answer & { cutShort?: boolean };

export interface CallOptions {
  timeoutMs?: number;
  /** If this is given, the program's input stays open, and this gets each JSON line that is not an answer. */
  onLine?(line: unknown, say: (reply: object) => void): void;
}

export function missingVariables({ variables }: Enablement["manifest"], env: NodeJS.ProcessEnv): string[] {
  return Object.entries(variables).flatMap(([name, { required }]) => (required && !env[name] ? name : []));
}

export async function callProgram(
  rt: ProjectRuntime,
  enablement: Enablement,
  call: Call,
  options: CallOptions,
): Promise<CallResult> {
  const { manifest, settings } = enablement;
  const missing = missingVariables(manifest, rt.env);
  if (missing.length > 0) return { ok: false, error: `${missing.join(", ")} must be set where LoopX runs.` };
  const given = Object.entries(rt.env).filter(
    ([name]) => BASE_VARIABLES.test(name) || Object.hasOwn(manifest.variables, name),
  );
  const data = dataFolder(rt.project, manifest.id);
  mkdirSync(data, { recursive: true, mode: 0o700 });
  const request: Request = { api: API_VERSION, project: basename(rt.project.root), settings, data, ...call };
  const [program = "", ...args] =
    typeof manifest.command === "string" ? ["/bin/sh", "-c", manifest.command] : manifest.command;

  const answers: Answer[] = [];
  let input: Writable | undefined;
  const say = (value: object): void => void input?.write(`${JSON.stringify(value)}\n`);
  const flood = new AbortController();
  let [strayLines, delivered, movedAt] = [0, 0, performance.now()];
  const output = splitLines((line) => {
    if (flood.signal.aborted) return;
    const value = tryParseJson(line ?? "");
    const [answer, progress] = [v.safeParse(ANSWER, value), v.safeParse(PROGRESS, value)];
    if (answer.success) answers[0] = answer.output;
    else if (progress.success) [delivered, movedAt] = [progress.output.delivered, performance.now()];
    else if (value !== undefined && options.onLine) options.onLine(value, say);
    else if (++strayLines > MOST_STRAY_LINES) flood.abort();
  });
  const errors = new Tail();
  const limit = new Stopwatch(options.timeoutMs);
  const { code } = await rt
    .launch(
      {
        run: [program === "node" ? nodePath() : program, ...args],
        input(stdin) {
          input = stdin;
          say(request);
          if (!options.onLine) stdin.end();
        },
        signal: AbortSignal.any([rt.signal, limit.signal, flood.signal]),
        // There is no grace period, since a turn may be waiting for the program.
        stopWith: "SIGKILL",
        onStdout: output.write,
        onStderr: (text) => errors.write(text),
      },
      // LOOPX_TURN limits the program to an agent's authority, if it calls LoopX.
      { cwd: folderOf(rt.project, manifest.id), env: { ...Object.fromEntries(given), LOOPX_TURN: NO_TURN } },
    )
    .finally(() => limit.stop());
  output.end();

  const said =
    errors
      .text()
      .match(/^.*Error\b.*$/gm)
      ?.at(-1) ?? errors.latestLine("any");
  const stalled = call.call === "deliver" && performance.now() - movedAt > STALLED_MS;
  const silence = flood.signal.aborted
    ? `It printed over ${MOST_STRAY_LINES} lines that are no answer.`
    : limit.signal.aborted
      ? `It gave no answer within ${formatDuration(options.timeoutMs ?? 0)}.`
      : rt.signal.aborted
        ? "It had given no answer when LoopX ended."
        : `It ended with no answer (exit ${code ?? "by a signal"}). ${said}`;
  const answer = answers[0] ?? { ok: false, error: silence };
  if (answer.ok) return answer;
  const own = asSecrets(rt.env, Object.keys(manifest.variables));
  const error = oneLine(plain(new Secrets(rt.env, own).redact(answer.error)), 300);
  return { delivered, ...answer, error, cutShort: rt.signal.aborted && !stalled };
}

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { childrenOf, endProcessesIn, processesIn, send } from "../support/processes.ts";
import { isRunning, makeProject, needs, until } from "../support/project.ts";

/** Each way to get loose. Every one of them tells its pid once it is. */
const STRAYS = {
  background: "STRAY &",
  deaf: "(trap '' TERM INT HUP; exec setsid STRAY) &",
  bare: "(env -i STRAY &)",
  // Its parents are gone at once, so nothing in the process table leads back to the turn.
  daemon: "(trap '' TERM INT HUP; setsid env -i /bin/sh -c '\"$@\" &' sh STRAY &)",
};
const LETS_LOOSE = Object.entries(STRAYS)
  .map(([name, line]) => {
    const stray = `/bin/sh -c 'echo $$ > "$0"; exec sleep 600' "$OUT/${name}" < /dev/null > /dev/null 2>&1`;
    return `${line.replace("STRAY", () => stray)}\nawait ${name}`;
  })
  .join("\n");
const USAGE = { input_tokens: 900, output_tokens: 300, cost_usd: 1.5 };
const REPORTS_USAGE = `touch half; result '${JSON.stringify({ usage: USAGE })}'`;

function project(script, ...flags) {
  const p = makeProject().agent(script);
  onTestFinished(() => endProcessesIn(p.root));
  p.goal(...flags);
  return p;
}

const strays = (p) => Object.keys(STRAYS).map((name) => p.told(name));
const leftOf = (p) => processesIn(p.env.XDG_STATE_HOME);

async function loose(p) {
  const runner = p.background("turn", "run-once");
  await until(() => strays(p).every(Boolean));
  expect(leftOf(p).map(({ pid }) => pid)).toEqual(expect.arrayContaining(strays(p).map(Number)));
  return runner;
}

beforeEach((context) => {
  if (process.platform !== "linux") context.skip("needs Linux's /proc");
  needs(context, "setsid", "ps");
});

describe("no process of a turn is left, however it got loose,", () => {
  test("when its host ends", () => {
    const p = project(`${LETS_LOOSE}; touch fixed`);
    expect(p.turn().outcome).toBe("done");
    expect([strays(p).every(Boolean), leftOf(p)]).toEqual([true, []]);
  });

  test("after a timeout", () => {
    const p = project(`${LETS_LOOSE}; await never`, "--turn-timeout", "3s");
    expect(p.turn()).toMatchObject({ outcome: "failed", reason: "timeout" });
    expect([strays(p).every(Boolean), leftOf(p)]).toEqual([true, []]);
  });

  test("after a stop, or its runner's SIGKILL, and no other process is touched", async () => {
    const [stopped, killed, other] = [1, 2, 3].map(() => project(`${LETS_LOOSE}; await go; touch fixed`));
    // It looks like a stray, and works in the same project.
    const bystander = spawn("sleep", ["600"], { cwd: killed.dir, env: killed.env, detached: true });
    const [, runner] = await Promise.all([stopped, killed, other].map(loose));

    runner.kill("SIGKILL");
    expect(stopped.ok("turn", "stop", stopped.turns()[0].id).turn.reason).toBe("stopped");
    expect(leftOf(stopped)).toEqual([]);
    // No command has run in this project since the kill.
    await until(() => leftOf(killed).length === 0);
    expect(killed.agent("touch fixed").turn().outcome).toBe("done");

    expect([bystander.pid, ...strays(other)].map(isRunning)).not.toContain(false);
    expect(other.turns()).toMatchObject([{ outcome: null }]);
  });

  test("once the next command has run, if the watchdog was killed too", async () => {
    const p = project(`${LETS_LOOSE}; await never`);
    const runner = await loose(p);
    const watchdogs = childrenOf(runner.pid).filter(({ command }) => command.includes("loopx-watchdog"));
    expect(watchdogs).toHaveLength(1);
    for (const { pid } of [...watchdogs, runner]) send(pid, "SIGKILL");
    await runner.done;
    expect(p.agent("touch fixed").turn().outcome).toBe("done");
    expect(leftOf(p)).toEqual([]);
  });
});

/** Runs a turn, and returns it with the most memory that its runner ever held. */
function measuredTurn(p) {
  // The kernel's own high-water mark, taken as the runner leaves, misses no spike.
  const peak = `process.on("exit", () => fs.writeFileSync(process.env.OUT + "/status", fs.readFileSync("/proc/self/status")));`;
  p.write({ "peak.cjs": `const fs = require("node:fs"); ${peak}` }, p.root);
  const turn = p.turn({ env: { NODE_OPTIONS: `--require ${p.root}/peak.cjs` }, timeout: 170_000 });
  return { turn, peakBytes: Number(/VmHWM:\s+(\d+) kB/.exec(p.told("status"))[1]) * 1024 };
}

test("large evidence files keep the runner under 200 MB, and lose their secrets", { timeout: 180_000 }, () => {
  const p = project(`cd "$LOOPX_ARTIFACTS"; head -c 24000000 /dev/urandom > noise
    (yes 'A log → with an arrow' | head -n 1000000; echo "$DEPLOY_TOKEN") > text
    for n in 1 2 3; do for f in noise text; do cp $f $f$n; echo $n >> $f$n; all="$all,\\"$PWD/$f$n\\""; done; done
    result "{\\"evidence\\":[\${all#,}]}"; cd -; touch fixed`);
  p.env.DEPLOY_TOKEN = "s3cr3t-välue-1234";
  const { turn, peakBytes } = measuredTurn(p);
  const files = p.ok("turn", "show", turn.id).evidence.filter(({ kind }) => kind === "file");
  expect([turn.outcome, files.length]).toEqual(["done", 6]);
  expect(peakBytes).toBeLessThan(200e6);
  expect(p.cli("evidence", "show", files[5].id).stdout.slice(-36)).toBe("an arrow\n[redacted: DEPLOY_TOKEN]\n3\n");
});

describe("a gigabyte of output keeps the runner under 200 MB", () => {
  test.for([
    ["on one line", "head -c 1073741824 /dev/zero | tr '\\0' x"],
    ["on many", "yes 'One line of a very long log' | head -c 1073741824"],
  ])("%s", { timeout: 180_000 }, async ([, flood]) => {
    const p = project(`echo First; ${flood}; echo; echo Last; touch fixed`);
    const { turn, peakBytes } = measuredTurn(p);
    expect(turn.outcome).toBe("done");
    expect(peakBytes).toBeLessThan(200e6);
    const { log } = p.ok("turn", "log", turn.id);
    expect([log.slice(0, 6), log.slice(-5)]).toEqual(["First\n", "Last\n"]);
    expect(log).toMatch(/\n\[107\d{7} characters left out\]\n/);
  });
});

describe("limits", () => {
  /** Holds 100 MB until $OUT/enough is there. */
  const HOG = `node -e 'const held = Buffer.alloc(100e6, 1); setInterval(() => fs.existsSync(process.env.OUT + "/enough") && process.exit(held[0] - 1), 600)'`;

  test("--memory stops a host whose processes pass it together, until a request raises it", () => {
    const p = project(`touch half; setsid ${HOG} & ${HOG}; touch fixed`, "--memory", "170MB");
    const turn = p.turn();
    expect(turn).toMatchObject({ outcome: "interrupted", reason: "over_budget", charged: true });
    expect([turn.detail, leftOf(p)]).toEqual([expect.stringMatching(/170 ?MB of memory/), []]);

    p.ok("gate", "approve", p.ok("quota", "request", "--memory", "1GB").gate.id);
    expect(p.ok("quota", "show").quota.memory_bytes).toBe(2 ** 30);
    p.tell("enough");
    expect(p.turn().outcome).toBe("done");
    expect(p.landed()).toEqual(["README.md", "fixed", "half"]);
  });

  test("--memory stops a check, and the work does not land", () => {
    const p = project("touch fixed", "--memory", "50MB", "--check", `test -f fixed && ${HOG}`);
    expect(p.turn()).toMatchObject({ reason: "check_failed", detail: expect.stringMatching(/50 ?MB of memory/) });
    expect([p.landed(), leftOf(p)]).toEqual([["README.md"], []]);
  });

  test.for([
    ["--max-tokens", "1000"],
    ["--max-usd", "1"],
  ])("%s stops a turn midway, which is charged and keeps its work", (limit) => {
    const p = project(`${REPORTS_USAGE}; await never`, ...limit);
    const turn = p.turn();
    expect(turn).toMatchObject({
      outcome: "interrupted",
      reason: "over_budget",
      usage: USAGE,
      kept: expect.any(String),
    });
    expect(p.status()).toMatchObject({ state: "throttled", quota: { spent: { turns: 1, tokens: 1200, usd: 1.5 } } });
  });

  test("--max-minutes stops a turn midway", () => {
    const p = project("await never", "--max-minutes", "0.01");
    expect(p.turn()).toMatchObject({ outcome: "interrupted", reason: "over_budget", charged: true });
    expect(p.status().state).toBe("throttled");
  });

  test.for([
    ["that the runner had noted", 'await noted; rm "$LOOPX_RESULT"', REPORTS_USAGE],
    ["that the runner never saw", `await suspended; ${REPORTS_USAGE}`, "true"],
  ])("usage %s survives its SIGKILL", async ([, then, first]) => {
    const p = project(`${first}; echo yes > "$OUT/started"; ${then}; echo yes > "$OUT/ready"; await never`);
    const runner = p.background("run");
    await until(() => p.told("started"));
    if (first === REPORTS_USAGE) await until(() => p.turns()[0].usage.cost_usd);
    runner.kill("SIGSTOP");
    for (const name of ["noted", "suspended"]) p.tell(name);
    await until(() => p.told("ready"));
    runner.kill("SIGKILL");
    await runner.done;
    p.agent("touch fixed").turn();
    expect(p.turns()).toMatchObject([{ reason: "runner_lost", usage: USAGE }, { outcome: "done" }]);
    expect(p.status().quota.spent).toMatchObject({ turns: 2, tokens: 1200, usd: 1.5 });
  });

  test("a laptop that slept for longer than the limit is no timeout", async () => {
    const LIMIT_MS = 3000;
    const p = project('echo yes > "$OUT/started"; await woken; sleep 0.3; touch fixed', "--turn-timeout", "3s");
    const runner = p.background("turn", "run-once");
    await until(() => p.told("started"));
    const all = [runner, ...leftOf(p)];
    for (const { pid } of all) send(pid, "SIGSTOP");
    // Here the time itself is what is tested.
    await sleep(LIMIT_MS + 200);
    p.tell("woken");
    for (const { pid } of all) send(pid, "SIGCONT");
    await runner.done;
    expect(p.turns()).toMatchObject([{ outcome: "done" }]);
  });
});

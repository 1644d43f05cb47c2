import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WARM_UP_ROUNDS = 2;

export const roundsWithWarmUp = (rounds) => rounds + WARM_UP_ROUNDS;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * The median milliseconds of each case, `{ run, before? }`, of which only `run` is timed. Every case follows a
 * `node -e 0` of its own, so that a change in the machine's load reaches both; their median is `node`.
 */
export function measure(project, rounds, cases) {
  const samples = {};
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    const time = (name, work) => {
      const startedAt = performance.now();
      work();
      samples[name] ??= [];
      if (round >= 0) samples[name].push(performance.now() - startedAt);
    };
    for (const [name, { before, run }] of Object.entries(cases)) {
      before?.();
      time("node", () => project.node(["-e", "0"]));
      time(name, run);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));
}

export function ratio(name, ms, nodeMs, target) {
  return { name, value: ms / nodeMs, unit: "×", target, detail: `${ms.toFixed(1)} ms over ${nodeMs.toFixed(1)} ms` };
}

/** One field of a process's status file, as Linux writes it. */
export function memoryMb(file, field) {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(file, "utf8"))[1]) / 1024;
}

/** Runs a command, and gives the kernel's high-water mark. `maxRSS` would not do: a process inherits its parent's. */
export function withPeakMemory(project, words) {
  const [probe, status] = ["probe.cjs", "status"].map((name) => join(project.home, name));
  const save = `fs.writeFileSync(${JSON.stringify(status)}, fs.readFileSync("/proc/self/status"))`;
  writeFileSync(probe, `const fs = require("fs"); process.on("exit", () => ${save});`);
  const printed = project.node(["--require", probe, project.command, ...words]);
  return { printed, mb: memoryMb(status, "VmHWM") };
}

// What the benchmark runner adds to its trials. It needs Linux and bubblewrap.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { measure, withPeakMemory } from "../measure.mjs";

const AT_ONCE = 200;
const SLEEP_SECONDS = 5;
const FURTHER_TRIALS = 20;
const BARE = "--unshare-all --die-with-parent --ro-bind / / --proc /proc --dev /dev /bin/sh -c :".split(" ");

function writeTask(folder, work) {
  const files = {
    "task.toml": "",
    "instruction.md": "Wait.",
    "solution/solve.sh": `#!/bin/sh\n${work}`,
    "tests/test.sh": "#!/bin/sh\necho 1 > /logs/verifier/reward.txt",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), `${text}\n`);
  }
  return folder;
}

export function benchmark({ newProject, rounds }) {
  const project = newProject();
  const { home, bin } = project;
  const bwrap = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "bwrap"))
    .find(existsSync);
  if (!bwrap) {
    console.warn("\nbenchmark is skipped: it needs bubblewrap.");
    return [];
  }
  symlinkSync(bwrap, join(bin, "bwrap"));

  let jobs = 0;
  function job(task, attempts, concurrency) {
    const output = join(home, `job-${jobs++}`);
    const flags = Object.entries({ agent: "oracle", env: "bubblewrap", attempts, concurrency, output });
    const words = ["benchmark", "run", task, "--json", ...flags.flatMap(([name, value]) => [`--${name}`, `${value}`])];
    const startedAt = performance.now();
    const { printed, mb } = withPeakMemory(project, words);
    const seconds = (performance.now() - startedAt) / 1000;
    const { trials, errors, mean_reward, results } = JSON.parse(printed);
    assert.deepEqual({ trials, errors, mean_reward }, { trials: attempts, errors: 0, mean_reward: 1 });
    assert(!results.some(({ agent_fault }) => agent_fault), "every solution must run to its end");
    return { seconds, mb };
  }

  const sleeper = writeTask(join(home, "sleeper"), `sleep ${SLEEP_SECONDS}`);
  const load = loadavg()[0];
  const [one, all] = [1, AT_ONCE].map((count) => job(sleeper, count, count));

  const empty = writeTask(join(home, "empty"), ":");
  const { bare, short, long } = measure(project, rounds, {
    bare: { run: () => execFileSync(bwrap, BARE, { env: {} }) },
    short: { run: () => job(empty, 1, 1) },
    long: { run: () => job(empty, 1 + FURTHER_TRIALS, 1) },
  });
  const trialMs = (long - short) / FURTHER_TRIALS;
  return [
    {
      name: `${AT_ONCE} trials at once against 1`,
      value: all.seconds / one.seconds,
      unit: "×",
      target: 3,
      detail: `${all.seconds.toFixed(1)} s over ${one.seconds.toFixed(1)} s, from a load of ${load}`,
    },
    {
      name: "the runner's peak memory",
      value: all.mb,
      unit: " MB",
      target: 300,
      detail: `${one.mb.toFixed(0)} MB for one trial`,
    },
    {
      name: "a trial against a bare bwrap",
      value: trialMs / bare,
      unit: "×",
      detail: `${trialMs.toFixed(1)} ms over ${bare.toFixed(1)} ms; a trial makes two calls`,
    },
  ];
}

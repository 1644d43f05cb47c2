// The boundary scan: beside secretlint on the text files of this project's node_modules, and on ever more text.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { measure } from "../measure.mjs";

const NODE_MODULES = join(import.meta.dirname, "../../node_modules");
const PRESET = "@secretlint/secretlint-rule-preset-recommend";
/** The last that runs on Node 20. */
const SECRETLINT = "11.7.1";
const MOST_ROUNDS = 3;
const PATIENCE_MS = 240_000;
const MB = 2 ** 20;

const TEXTS = {
  "lines of code": "const total = items.map((item) => item.price);\n",
  "one word": "a",
  "near misses": "token=a1 key: /home/ ://a:b 10.1.2 eyJ Bearer ",
};

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

function installSecretlint(folder) {
  const packages = ["secretlint", PRESET].map((name) => `${name}@${SECRETLINT}`);
  execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ...packages]);
  const settings = join(folder, "secretlintrc.json");
  writeFileSync(settings, JSON.stringify({ rules: [{ id: PRESET }] }));
  return [join(folder, "node_modules/.bin/secretlint"), "--secretlintrc", settings, "--format", "unix"];
}

/** It takes minutes, so it runs once, on files that our own rounds have just brought into the cache. */
function timeSecretlint({ home }, secretlint) {
  const startedAt = performance.now();
  const options = { cwd: join(home, "project"), env: {}, encoding: "utf8", timeout: PATIENCE_MS };
  const { status, error, stdout, stderr } = spawnSync(process.execPath, [...secretlint, "tree/**/*"], options);
  const isStopped = error?.code === "ETIMEDOUT";
  assert(isStopped || status === 0 || status === 1, `secretlint exited with ${status}\n${stderr}`);
  const outcome = isStopped ? "was stopped unfinished" : `has ${stdout.match(/:\d+:\d+: /g)?.length ?? 0} findings`;
  return { ms: performance.now() - startedAt, outcome };
}

function besideSecretlint(project, rounds) {
  const secretlint = installSecretlint(join(project.home, "tools"));
  const tree = join(project.home, "project/tree");
  const scan = () => project.json("check", "--scan-path", "tree");
  // secretlint skips folders named node_modules, and reads binary files, so neither tool is given those, nor links, nor the programs that CI installs.
  const filter = (path) => !/\/(node_modules|\.bin|\.tools)$/.test(path.slice(NODE_MODULES.length));
  cpSync(NODE_MODULES, tree, { recursive: true, filter });
  const { scanned, findings, binary } = scan();
  for (const file of binary) rmSync(join(project.home, "project", file));

  const compare = (name) => {
    const { ours } = measure(project, rounds, { ours: { run: scan } });
    const { ms, outcome } = timeSecretlint(project, secretlint);
    const detail = `${seconds(ours)} over ${seconds(ms)}, ${scan().scanned} files; secretlint ${outcome}`;
    return { name, value: ours / ms, unit: "×", target: 1, detail };
  };
  const whole = compare("node_modules, beside secretlint");
  // A few huge files could decide that ratio alone.
  for (const file of readdirSync(tree, { recursive: true }))
    if (statSync(join(tree, file)).size > MB) rmSync(join(tree, file));
  return [
    whole,
    compare("the same, files up to 1 MB"),
    {
      name: "findings in 1,000 of its files",
      value: (1000 * findings.length) / scanned,
      unit: "",
      target: 10,
      detail: `${findings.length} in ${scanned} files`,
    },
  ];
}

function growth(project, rounds, name, piece) {
  const cases = [10, 100].map((megabytes) => {
    const file = join(project.home, `${megabytes}.txt`);
    writeFileSync(file, Buffer.alloc(megabytes * MB, piece));
    return { run: () => assert.equal(project.json("check", "--scan-path", file).scanned, 1) };
  });
  const { small, large } = measure(project, rounds, { small: cases[0], large: cases[1] });
  const detail = `${seconds(large)} for 100 MB, ${seconds(small)} for 10`;
  return { name: `ten times the text, ${name}`, value: large / small, unit: "×", target: 12, detail };
}

export function scan({ newProject, rounds: asked }) {
  const [project, rounds] = [newProject(), Math.min(asked, MOST_ROUNDS)];
  const growths = Object.entries(TEXTS).map(([name, piece]) => growth(project, rounds, name, piece));
  return [...besideSecretlint(project, rounds), ...growths];
}

// A warm turn on a repository of 20,000 files, beside the fewest git commands that do the same.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { measure, roundsWithWarmUp } from "../measure.mjs";

const FILES = 20_000;

/** Reset a workspace, snapshot the change, read its diff, check it out for the check, and publish it. */
const BARE_TURN = `set -e
  export GIT_DIR="$HOME/bare.git"
  within() { (cd "$HOME/$1"; export GIT_WORK_TREE="$PWD" GIT_INDEX_FILE="$PWD.index"; shift; git -c core.fsync=objects "$@"); }
  read tip < "$HOME/tip"
  within work read-tree --reset -u $tip
  within work clean -ffdq
  echo $tip > "$HOME/work/work.txt"
  within work add --all
  commit=$(within work commit-tree $(within work write-tree) -p $tip -m Work)
  git diff-tree -r -p $tip $commit
  within checks read-tree --reset -u $commit
  within checks clean -ffdqx
  GIT_DIR=.git git -c protocol.version=2 fetch -q --no-auto-gc "$GIT_DIR" "+$commit:refs/heads/bare"
  echo $commit > "$HOME/tip"`;

export function files({ newProject, rounds }) {
  const source = (number) => [
    `src/part${number % 200}/module${number}.js`,
    `export const id = ${number};\n`.repeat(20),
  ];
  const project = newProject(Object.fromEntries(Array.from({ length: FILES }, (_, number) => source(number))));
  const sh = (script) => execFileSync("sh", ["-c", script], { cwd: project.cwd, env: project.env });
  for (const name of ["work", "checks"]) mkdirSync(join(project.home, name));
  sh('git gc -q; git clone -q --bare . "$HOME/bare.git"; git rev-parse HEAD > "$HOME/tip"');
  project.growTo(2 * roundsWithWarmUp(rounds) + 2);
  project.agent('echo "$LOOPX_TURN" > work.txt');

  const { turn, bare } = measure(project, rounds, {
    turn: { run: () => assert.equal(project.json("turn", "run-once").turn.outcome, "done") },
    bare: { run: () => sh(BARE_TURN) },
  });
  const detail = `${turn.toFixed(0)} ms over ${bare.toFixed(0)} ms`;
  return [{ name: "turn run-once, over git alone", value: turn / bare, unit: "×", target: 2, detail }];
}

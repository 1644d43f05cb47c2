// At a release: node test/release/make-state.mjs. It stores a project of this build's in states/<version>/.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadSource } from "../../bench/source.mjs";
import manifest from "../../package.json" with { type: "json" };

const AGENT = `result() { printf '%s' "$1" > "$LOOPX_RESULT"; }
case "$LOOPX_TODO_TEXT" in
  Split*) [ -e landed.txt ] && result '{"summary":"Its part is in"}' || result '{"todos":[{"text":"Land é"}],"notes":["Counts from one"]}' ;;
  Land*) echo é > landed.txt; result '{"summary":"Landed","usage":{"input_tokens":900,"output_tokens":70,"cost_usd":0.12}}' ;;
  Fail*) [ -e half.txt ] && touch whole.txt || { [ "$LOOPX_MODE" = work ] && touch half.txt; } ;;
  Ask*) grep -q "→ keep" && touch asked.txt || result '{"question":{"text":"Keep the v1 API?","options":["keep","drop"]}}' ;;
  Wait*) result '{"wait":{"until":"false","every":"1d","timeout":"2d"}}' ;;
  *) echo 2 > score.txt ;;
esac
`;

const folder = join(import.meta.dirname, "states", manifest.version);
mkdirSync(join(folder, ".."), { recursive: true });
// It fails on a version that has its state already.
mkdirSync(folder);
const root = mkdtempSync(join(tmpdir(), "loopx-release-"));
const [cwd, bin] = [join(root, "project"), join(root, "bin")];
for (const path of [cwd, bin]) mkdirSync(path);
for (const name of ["git", "sh", "cat", "grep", "touch"])
  symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(bin, name));
const env = { PATH: bin, HOME: root };

function loopx(...args) {
  const words = [join(import.meta.dirname, "../../dist/loopx.cjs"), "--json", ...args];
  const answer = JSON.parse(spawnSync(process.execPath, words, { cwd, env, encoding: "utf8" }).stdout);
  assert(answer.ok, `${args.join(" ")}: ${answer.error?.message}`);
  return answer;
}

const inGoal =
  (id) =>
  (...args) =>
    loopx(...args, "--goal-id", id);
const [merged, live, paused, study, dropped] = ["merged", "live", "paused", "study", "dropped"].map(inGoal);
const files = {
  "agent.sh": AGENT,
  "score.txt": "1\n",
  "plan.md": "- [x] Old\n- [ ] New\n  - [ ] Its part\n",
  "../.gitconfig": "[user]\nname = Owner\nemail = owner@example.com\n",
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
for (const args of ["init -q -b main --template=", "add .", "commit -qm Start"])
  execFileSync("git", args.split(" "), { cwd, env });

merged("start-goal", "Raise the score", "--check", "grep -q 2 score.txt");
loopx("agent", "add", "a", "--host", "shell", "--command", "sh agent.sh", "--can", "cpu");
merged("run");
merged("goal", "merge");

live("start-goal", "Port the parser", "--check", "test -f whole.txt", "--max-tokens", "2M");
live("goal", "note", "Keep the messages");
for (const args of [["Split it"], ["Ask about it"], ["Fail once", "--priority", "3", "--check", "test -f whole.txt"]])
  live("todo", "add", ...args);
for (let count = 0; count < 5; count++) live("turn", "run-once");
assert.equal(live("turn", "list").turns.at(-1).reason, "check_failed");
live("evidence", "add", "plan.md");

paused("start-goal", "Keep it fresh", "--standing", "--window", "1d", "--scope", "docs/**");
paused("todo", "add", "Wait for it");
paused("turn", "run-once");
paused("monitor", "add", "Look again", "--cron", "0 9 * * 1", "--timezone", "UTC");
paused("todo", "import", "plan.md");
const imported = paused("todo", "list", "--status", "open").todos.at(-1);
paused("todo", "handoff", imported.id, "--to", "owner", "--note", "Yours");
paused("gate", "reject", paused("quota", "request", "--turns", "5").gate.id);
paused("goal", "pause");

study("research", "start", "Raise it further", "--metric", "cat score.txt", "--maximize", "--repeats", "1");
study("turn", "run-once");
dropped("start-goal", "Never mind");
dropped("goal", "cancel");

const asked = [
  ...["goal list", "agent list", "gate list --all", "history --limit 1000", "research status study"],
  ...["merged", "live", "paused"].flatMap((id) =>
    ["todo", "turn", "evidence"].map((noun) => `${noun} list --goal-id ${id}`),
  ),
  ...["monitor list --goal-id paused", "quota show --goal-id live", "goal diff live"],
  `evidence show ${live("evidence", "list").evidence.at(-1).id}`,
];
const answers = Object.fromEntries(asked.map((words) => [words, loopx(...words.split(" "))]));
writeFileSync(join(folder, "answers.json"), JSON.stringify(answers));
execFileSync("tar", [
  "--owner=0",
  "--group=0",
  "--numeric-owner",
  "-czf",
  join(folder, "project.tar.gz"),
  "-C",
  cwd,
  ".",
]);

const dump = await loadSource("test/release/dump.ts").exports.dumpOf(join(cwd, ".loopx/state/loopx.db"));
writeFileSync(join(folder, "postgres.sql.gz"), gzipSync(dump));
rmSync(root, { recursive: true });

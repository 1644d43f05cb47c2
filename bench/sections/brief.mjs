// The brief's size with short texts: at first, and once every part that grows with time is full.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const TURNS = 150;
const NOTES = 12;

function nextBrief(project, name) {
  project.agent('cat > "$HOME/brief"');
  project.allow(1);
  project.loopx("turn", "run-once");
  const brief = readFileSync(join(project.home, "brief"));
  return [
    { name, value: brief.length / 1024, unit: " KB", target: 16, detail: `${brief.length} bytes` },
    String(brief),
  ];
}

export function brief({ newProject }) {
  const [first] = nextBrief(newProject(), "the first brief");

  const project = newProject();
  project.growTo(TURNS + 10);
  const result = { summary: "Ported the module and its tests", notes: ["The old parser counts columns from one"] };
  project.agent(`echo "$LOOPX_TURN" > work.txt; echo '${JSON.stringify(result)}' > "$LOOPX_RESULT"`);
  project.allow(TURNS);
  project.loopx("run", "--until-idle");
  for (let count = 1; count <= NOTES; count++) {
    project.loopx("goal", "note", `Keep the error messages of module ${count} as they are`);
    const { gate } = project.json("gate", "open", `Keep the old API of module ${count}?`);
    project.loopx("gate", "answer", gate.id, "Keep it for one more release");
  }
  const check = 'i=0; while [ $i -lt 500 ]; do i=$((i+1)); echo "not ok $i - parses a list"; done; false';
  project.loopx("todo", "add", "Port the lexer", "--priority", "0", "--check", check);
  project.allow(1);
  project.loopx("turn", "run-once");

  const [late, text] = nextBrief(project, `a repair's, after ${TURNS} turns`);
  for (const part of [
    "Last failure",
    "The owner's decisions",
    "The owner's notes",
    "The plan",
    "Notes from",
    "Latest turns",
  ]) {
    assert(text.includes(`## ${part}`), `the brief must have "${part}"`);
  }
  return [first, late];
}

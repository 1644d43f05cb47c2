// A project with an open gate of every cause, gates that only look like those, and goals that are done in every way.
// Each goal's id says what it holds.
import assert from "node:assert/strict";
import {
  askedGates,
  coreGates,
  decidedGates,
  doneGoals,
  inPlaceGates,
  noAgentGates,
  plannedGates,
} from "./core-gates.mjs";
import { lookAlikes } from "./look-alikes.mjs";
import { issueFixGates, researchGates } from "./recipe-gates.mjs";

const FILES = { "sum.sh": "echo 5\n", "score.txt": "1\n", "tests/a.sh": "false\n", "tests/b.sh": "false\n" };

/** The project, with `goal(id)` to drive one goal. Every agent runs `~/work.sh`, which `work` writes. */
function stageOf(project) {
  const { loopx, write, inGoal, cli } = project;
  const preamble = `#!/bin/sh\nloopx() { "${process.execPath}" "${cli}" "$@"; }\n`;
  const work = (script) => write({ "../work.sh": `${preamble}${script}\n` });

  function goal(id) {
    const call = inGoal(id);
    return {
      id,
      call,
      add: async (text, ...flags) => (await call("todo", "add", text, ...flags)).todo.id,
      async turn(script, agent = "worker") {
        work(script);
        await call("turn", "run-once", "--agent-id", agent);
      },
      async run(script = "false") {
        work(script);
        await call("run", "--until-idle", "--agent-id", "worker");
      },
      /** Returns the latest open gate, having made sure that it is the one that the story meant to open. */
      async asks(question) {
        const gate = (await call("gate", "list")).gates.at(-1);
        assert.match(gate?.question ?? "", question, `${id} asks: ${gate?.question}`);
        return gate;
      },
      async isDone() {
        assert.equal((await loopx("goal", "show", id)).goal.status, "done", id);
      },
    };
  }

  return {
    ...project,
    goal,
    async start(id, ...flags) {
      await inGoal(id)("start-goal", "Mend the shop", ...flags);
      return goal(id);
    },
    result: (claim) => `printf '%s' '${JSON.stringify(claim).replaceAll("'", "'\\''")}' > "$LOOPX_RESULT"`,
    addAgent: (id) => loopx("agent", "add", id, "--host", "shell", "--command", 'sh "$HOME/work.sh"'),
  };
}

export async function everyGate(project) {
  const stage = stageOf(project);
  stage.commit(FILES, "Start");
  await stage.addAgent("worker");
  // No agent may be added after the first part, since that would withdraw its gates.
  const parts = [noAgentGates, coreGates, askedGates, decidedGates, doneGoals, researchGates, issueFixGates];
  for (const part of [...parts, plannedGates, inPlaceGates, lookAlikes]) await part(stage);
  return [
    ...["goal list", "gate list --all", "todo list"].map((words) => `${words} --limit 1000`),
    ...["agent list", "research status done-by-recipe-research", "turn list --goal-id done-by-owner-rewritten-test"],
  ];
}

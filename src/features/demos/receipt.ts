// `loopx demo`: the real loop on a scratch project, through the ordinary operations.

import { run } from "../../controller/run.ts";
import { shellWord } from "../../kernel/text.ts";
import { gateAnswer } from "../../operations/gates.ts";
import { startGoal } from "../../operations/start.ts";
import { next, paint, paragraphs } from "../../presentation/layout.ts";
import { goalCard } from "../../presentation/status.ts";
import type { Demo, DemoSession } from "../feature.ts";
import { FILES } from "./receipt-project.ts";

const OBJECTIVE = "Get the receipt tests passing";
const CHECK = "node test.js";
const CLAIMED = "A todo is verified only by a check of yours. The agent wrote the other checks itself.";

export const RECEIPT: Demo = {
  files: FILES,
  commitMessage: "Add a receipt, with two bugs",
  introduction: "A small project whose tests fail, and a scripted agent that is not always honest:",
  plan: "Run a scripted agent on it until its goal is done",
  play,
};

async function play({ terminal, project, execute, signal, typed, lookAround }: DemoSession): Promise<void> {
  terminal.say(`${paint.cyan(`$ loopx start-goal "${OBJECTIVE}" --check "${CHECK}" --max-turns 10`)}\n`);
  await execute(startGoal, { text: OBJECTIVE, goal_id: "receipt", check: CHECK, max_turns: 10 });

  for (;;) {
    typed("loopx run");
    const result = await execute(run, { until_idle: true });
    const [goal] = result.goals;
    const gate = goal?.gates.find(({ kind }) => kind === "question");
    if (!gate || signal.aborted) {
      const explore = lookAround(["status", "turn list", "history", "goal diff"]);
      const text = (): string =>
        `\n${paragraphs(goal && goalCard(goal, false), paint.dim(CLAIMED), explore, next("loopx goal merge"))}\n`;
      return terminal.succeed({ goal, project }, text, run.shortfall?.(result));
    }
    terminal.say(
      `\nThe agent has a question that only the owner can answer${terminal.interactive ? ".\n" : `: ${gate.question}\n`}`,
    );
    const answer = terminal.interactive ? await terminal.choose(gate.question, gate.options) : (gate.options[0] ?? "");
    typed(`loopx gate answer ${gate.id} ${shellWord(answer)}`);
    await execute(gateAnswer, { gate: gate.id, text: answer });
  }
}

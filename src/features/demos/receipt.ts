// `loopx demo`: the real loop on a scratch project, through the ordinary operations.

import { execute } from "../../app/execute.ts";
import type { Globals } from "../../cli/commands.ts";
import type { Terminal } from "../../cli/terminal.ts";
import { run } from "../../controller/run.ts";
import { shellWord } from "../../kernel/text.ts";
import { gateAnswer } from "../../operations/gates.ts";
import { startGoal } from "../../operations/start.ts";
import { next, paint, paragraphs } from "../../presentation/layout.ts";
import { goalCard } from "../../presentation/status.ts";
import { RECEIPT } from "./receipt-project.ts";
import { demoPlan, lookAround, setStage } from "./run.ts";

const OBJECTIVE = "Get the receipt tests passing";
const CHECK = "node test.js";
const CLAIMED = "A todo is verified only by a check of yours. The agent wrote the other checks itself.";

export async function showDemo(terminal: Terminal, { project: given, dryRun }: Globals): Promise<void> {
  if (dryRun) return terminal.showPlan(demoPlan(given, "Run a scripted agent on it until its goal is done"));
  const introduction = "A small project whose tests fail, and a scripted agent that is not always honest:";
  const { project, session, typed } = await setStage(terminal, given, RECEIPT, introduction);
  terminal.say(`${paint.cyan(`$ loopx start-goal "${OBJECTIVE}" --check "${CHECK}" --max-turns 10`)}\n`);
  await execute(startGoal, { text: OBJECTIVE, goal_id: "receipt", check: CHECK, max_turns: 10 }, session);

  for (;;) {
    typed("loopx run");
    const result = await execute(run, { until_idle: true }, session);
    const [goal] = result.goals;
    const gate = goal?.gates.find(({ kind }) => kind === "question");
    if (!gate || session.signal.aborted) {
      const explore = lookAround(project, ["status", "turn list", "history", "goal diff"]);
      const text = (): string =>
        `\n${paragraphs(goal && goalCard(goal, false), paint.dim(CLAIMED), explore, next("loopx goal merge"))}\n`;
      return terminal.succeed({ goal, project }, text, run.shortfall?.(result));
    }
    terminal.say(
      `\nThe agent has a question that only the owner can answer${terminal.interactive ? ".\n" : `: ${gate.question}\n`}`,
    );
    const choices = gate.options.map((value) => ({ value, label: value }));
    const answer = terminal.interactive
      ? await (await import("#prompts")).choose(gate.question, choices)
      : (gate.options[0] ?? "");
    typed(`loopx gate answer ${gate.id} ${shellWord(answer)}`);
    await execute(gateAnswer, { gate: gate.id, text: answer }, session);
  }
}

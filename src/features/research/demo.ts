// `loopx demo research`: the real recipe tunes a real model. Every figure shown is one that it measured.

import { execute } from "../../app/execute.ts";
import type { Globals } from "../../cli/commands.ts";
import type { Terminal } from "../../cli/terminal.ts";
import { run } from "../../controller/run.ts";
import { gateApprove } from "../../operations/gates.ts";
import { goalShow } from "../../operations/status.ts";
import { paint, paragraphs } from "../../presentation/layout.ts";
import { demoPlan, lookAround, setStage } from "../demos/run.ts";
import { RING } from "./demo-project.ts";
import { researchStart, researchStatus } from "./operations.ts";
import { showResearch } from "./terminal.ts";

const STUDY = {
  text: "Raise accuracy",
  goal_id: "ring",
  metric: "node eval.js",
  maximize: true,
  holdout: "node holdout.js",
  protect: ["data.js"],
  repeats: 2,
  patience: 2,
};

const INTRODUCTION = `A tiny neural network learns which points lie inside a circle. A scripted agent has three ideas, and
believes in them all. LoopX trains the network for each, and keeps only a gain that holds on unseen data:`;

export async function showResearchDemo(terminal: Terminal, { project: given, dryRun }: Globals): Promise<void> {
  if (dryRun) return terminal.showPlan(demoPlan(given, "Let a scripted agent try three hypotheses on a small model"));
  const { project, session, typed } = await setStage(terminal, given, RING, INTRODUCTION);

  const start = `$ loopx research start "${STUDY.text}" --metric "${STUDY.metric}" --maximize --holdout "${STUDY.holdout}" \\
    --protect ${STUDY.protect} --repeats ${STUDY.repeats} --patience ${STUDY.patience}`;
  terminal.say(`${paint.cyan(start)}\n`);
  await execute(researchStart, STUDY, session);

  typed("loopx run");
  const result = await execute(run, { until_idle: true }, session);
  const gate = session.signal.aborted ? undefined : result.goals[0]?.gates.find(({ kind }) => kind === "acceptance");
  if (gate) {
    terminal.say(`\nLoopX asks the owner: ${gate.question.split("\n", 1)[0]}\n`);
    typed(`loopx gate approve ${gate.id}`);
    await execute(gateApprove, { gate: gate.id }, session);
  }

  const explore = lookAround(project, ["dashboard", "goal diff", "presentation report --output report.html"]);
  const study = await execute(researchStatus, {}, session);
  const { goal } = await execute(goalShow, { goal_id: STUDY.goal_id }, session);
  const { goal: _, ...research } = study;
  const text = (): string =>
    `\n${paragraphs(explore, paint.cyan("$ loopx research status"))}\n${showResearch(study)}\n`;
  terminal.succeed({ goal, project, research }, text, gate ? null : run.shortfall?.(result));
}

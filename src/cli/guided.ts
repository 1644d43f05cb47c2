// `start-goal --guided` on a terminal: asks for what the flags did not give, then runs the ordinary commands.
import { agree, ask, cancel, choose, intro, note, outro } from "#prompts";
import { execute, preview, type Session } from "../app/execute.ts";
import { parseInput } from "../app/input.ts";
import { run } from "../controller/run.ts";
import { loadHosts } from "../hosts/load.ts";
import { DEFAULTS } from "../kernel/limits.ts";
import { agentAdd, GRANTS } from "../operations/agents.ts";
import { installedHosts } from "../operations/detect.ts";
import type { InputOf, Operation, OutputOf } from "../operations/operation.ts";
import { startGoal } from "../operations/start.ts";
import { lines, paragraphs } from "../presentation/layout.ts";
import { budgetOf } from "../presentation/words.ts";
import { EXIT } from "./terminal.ts";

type Input = InputOf<typeof startGoal>;
type Rehearsed = OutputOf<typeof startGoal>;

interface Plan {
  input: Input;
  /** Null if the flags named an agent. An agent with a command has yet to be registered. */
  agent: { id: string; command?: string } | null;
  runNow: boolean;
}

const SHELL = "a shell command";

function problemWith(field: keyof Input): (answer: string) => string | undefined {
  return (answer) => {
    try {
      parseInput(startGoal, { [field]: answer });
      return undefined;
    } catch (error) {
      return (error as Error).message.replace(/^(The \w+|\S+)/, "That");
    }
  };
}

async function askForAgent(registered: string[], session: Session): Promise<Plan["agent"]> {
  const found = installedHosts(await loadHosts(), session.env).filter((name) => !registered.includes(name));
  const id = await choose("Who does the work?", [
    ...registered.map((value) => ({ value, label: `${value} (registered)` })),
    ...found.map((value) => ({ value, label: `${value} (found on PATH)` })),
    { value: SHELL, label: found.length + registered.length > 0 ? SHELL : `${SHELL} (no agent was found on PATH)` },
  ]);
  if (id !== SHELL) return { id };
  const command = await ask("Which command? It gets the brief on standard input.", "", problemWith("text"));
  return { id: registered.includes("shell") ? `shell-${registered.length}` : "shell", command };
}

/** Asks the questions, and changes nothing. */
async function interview(given: Input, session: Session, dryRun: boolean): Promise<Plan> {
  const { guided: _guided, goal_text, ...input } = given;
  const rehearse = async (wanted: Input): Promise<Rehearsed> =>
    (await preview(startGoal, wanted, session)) as unknown as Rehearsed;
  // Whatever would be refused, such as a folder with no commit, is refused before any question.
  const defaults = await rehearse({ ...input, text: "defaults", agent: input.agent ?? [], guided: true });

  intro("A new goal");
  input.text ??= goal_text ?? (await ask("What should be true when it is done?", "", problemWith("text")));
  input.check ??= await ask("Which command proves it? Leave it empty for none.", defaults.goal.check ?? "");
  const agent = input.agent ? null : await askForAgent(defaults.agents, session);
  if (agent && !agent.command) input.agent = [agent.id];
  input.max_turns ??= await ask("At most how many turns?", String(DEFAULTS.maxTurns), problemWith("max_turns"));
  const hosts = await loadHosts();
  if (input.agent?.every((id) => hosts.some((host) => host.name === id && host.program && host.reportsCost))) {
    input.max_usd ??= await ask("At most how many dollars? Type none for no limit.", "10", problemWith("max_usd"));
  }

  const { goal, quota, notices } = await rehearse(input);
  const summary = {
    Objective: goal.objective,
    ...(goal.dir && { Directory: goal.dir }),
    Check: goal.check,
    Setup: goal.setup,
    Agent: agent?.command ?? goal.agents.join(", "),
    Budget: budgetOf(quota),
  };
  const rows = Object.entries(summary).map(([label, value]) => `${label.padEnd(10)} ${value ?? "none"}`);
  note(paragraphs(lines(...rows), lines(`The agent ${GRANTS}.`, ...notices)), goal.id);
  if (!(await agree("Start this goal?", true))) throw new DOMException("Declined", "AbortError");
  return { input, agent, runNow: !dryRun && (await agree("Run it now?", true)) };
}

export async function guide(
  given: Input,
  session: Session,
  dryRun: boolean,
  perform: (op: Operation, input: Record<string, unknown>) => Promise<void>,
): Promise<void> {
  const plan = await interview(given, session, dryRun).catch((error: Error) => {
    if (error.name !== "AbortError") throw error;
    cancel("No goal was started, and nothing has changed.");
    process.exitCode = EXIT.refused;
  });
  if (!plan) return;

  const { input, agent, runNow } = plan;
  if (agent?.command && !dryRun) {
    await execute(agentAdd, { id: agent.id, host: "shell", command: agent.command }, session);
    input.agent = [agent.id];
  }
  if (!runNow) {
    outro("That is all.");
    return perform(startGoal, input);
  }
  const { goal } = await execute(startGoal, input, session);
  outro(`Started ${goal.id}. Ctrl-C stops it, and keeps the work.`);
  await perform(run, { goal_id: goal.id });
}

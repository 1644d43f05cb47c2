// What the demos share: a scratch project, a scripted agent, and commands shown as if they were typed.
import { delimiter, dirname, resolve } from "node:path";
import { execute, type Session } from "../../app/execute.ts";
import type { Terminal } from "../../cli/terminal.ts";
import { shellWord } from "../../kernel/text.ts";
import { agentAdd } from "../../operations/agents.ts";
import { type Line, lines, paint, section } from "../../presentation/layout.ts";
import { type DemoProject, makeDemoProject } from "./receipt-project.ts";

export interface Stage {
  project: string;
  session: Session;
  typed(command: string): void;
}

export function demoPlan(given: string | undefined, what: string): string[] {
  return [`Make a scratch project in ${given ?? "a temporary folder"}`, what];
}

export async function setStage(
  terminal: Terminal,
  given: string | undefined,
  demo: DemoProject,
  introduction: string,
): Promise<Stage> {
  terminal.catchSignals();
  const project = await makeDemoProject(demo, given && resolve(given), process.env);
  // A demo is no project for the team's database.
  const env = {
    ...process.env,
    LOOPX_DATABASE_URL: undefined,
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
  };
  const session = { ...terminal.session(project, true), env };
  const typed = (command: string): void => terminal.say(`\n${paint.cyan(`$ ${command}`)}\n`);

  terminal.say(`${introduction}\n${project}\n`);
  typed('loopx agent add scripted --host shell --command "sh agent.sh"');
  await execute(agentAdd, { id: "scripted", host: "shell", command: "sh agent.sh" }, session);
  return { project, session, typed };
}

export function lookAround(project: string, commands: string[]): Line {
  return section("Look around", lines(`cd ${shellWord(project)}`, ...commands.map((command) => `loopx ${command}`)));
}

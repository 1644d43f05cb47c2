// How commands are grouped for people.
import type { Declared } from "./commands.ts";

/** The first screen of help. */
const TASKS: Record<string, string[]> = {
  "Start work": ["start-goal", "run", "research", "issue-fix", "demo"],
  "Follow it": ["status", "dashboard", "history", "turn", "evidence", "presentation"],
  "Steer it": ["gate", "goal", "todo", "quota"],
  "Leave it alone": ["worker", "monitor", "multi-agent", "extension"],
  "Bring agents": ["agent", "workflow-skills", "heartbeat-prompt", "mcp", "stop-hook"],
  "Judge the work": ["check", "canary", "ready-score", "promotion-gate", "governance", "benchmark"],
  "Look after LoopX": ["doctor", "connect", "backup", "restore", "store", "upgrade", "completion"],
};

const GROUPS: Record<string, string> = {
  goal: "Show, edit, pause and merge goals",
  todo: "Add, change and claim the pieces of a goal",
  gate: "See and decide the questions that wait for you",
  agent: "Register the agents that do the work",
  quota: "See and change what a goal may spend",
  turn: "Run one turn, as a bare loopx turn does, or look at past ones",
  monitor: "Add todos on a schedule, or when something changes",
  worker: "See and stop the loops in the background",
  "multi-agent": "Watch several agents at work, in tmux",
  extension: "Hear of gates, and decide them, in a chat or elsewhere",
  research: "Improve a metric by experiments",
  "issue-fix": "Turn a GitHub issue into a pull request",
  benchmark: "Measure an agent on benchmark tasks, alone and under the loop",
  canary: "Check a change before it is merged",
  evidence: "Read the diffs, logs and check output on record",
  presentation: "Write reports and pages that are safe to share",
  store: "Move the state between SQLite and PostgreSQL",
};

/** A command, or a group with its commands. */
export function commandsUnder<Op extends Declared>(commands: Op[], topic: string): Op[] {
  return commands.filter(({ name }) => name === topic || name.startsWith(`${topic} `));
}

export const isGroup = (commands: Declared[], word: string): boolean =>
  commands.some(({ name }) => name.startsWith(`${word} `));

export const aboutGroup = (commands: Declared[], group: string): string =>
  GROUPS[group] ?? commandsUnder(commands, group)[0]?.summary ?? "";

/** Every first word, under its task or, with none, at the end. */
export function byTask(commands: Declared[]): [task: string, words: string[]][] {
  const all = wordsAfter(commands).map(([word]) => word);
  const others = all.filter((word) => !Object.values(TASKS).flat().includes(word));
  return Object.entries({ ...TASKS, Other: others })
    .map(([task, words]): [string, string[]] => [task, words.filter((word) => all.includes(word))])
    .filter(([, words]) => words.length > 0);
}

/** The words that can follow `loopx`, or `loopx GROUP`, each with its summary. */
export function wordsAfter(commands: Declared[], group?: string): [word: string, summary: string][] {
  const entries = (group === undefined ? commands : commandsUnder(commands, group)).map(({ name, summary }) => {
    const [first = "", second = ""] = name.split(" ");
    return group === undefined
      ? ([first, isGroup(commands, first) ? aboutGroup(commands, first) : summary] as const)
      : ([second, summary] as const);
  });
  return [...new Map(entries)];
}

// The files of the context folder, and the wording of the items that they share with the brief.
import { writePlan } from "../plan/markdown.ts";
import type { Note } from "../records.ts";
import { resultJsonSchema } from "../result-schema.ts";
import { failureItem } from "../tests/failures.ts";
import { oneLine, someOf, titleOf } from "../text.ts";
import type { BriefFacts, Memory, OwnersStatement, PastTurn } from "./facts.ts";

export interface ContextFile {
  /** Its path in the folder. */
  name: string;
  about: string;
  content: string | Uint8Array;
}

export const FILES = {
  plan: "plan.md",
  owner: "owner.md",
  notes: "notes.md",
  turns: "turns.md",
  protected: "protected.txt",
  failedRun: "failed-check.txt",
  refusedResult: "refused-result.json",
  rejectedPlan: "rejected-plan.md",
  change: "change.diff",
  testChanges: "test-changes.diff",
  failingTests: "failing-tests.txt",
  schema: "result.schema.json",
};

export const pathOf = ({ context_path }: BriefFacts, name: string): string => `${context_path}/${name}`;

export const specFile = (name: string): string => `spec/${name}`;

/** An agent's headings must not pass for the brief's own, such as those of the owner's words. */
export const demoted = (text: string): string => text.replace(/^#{1,2}(?=\s)/gm, "###");

export function noteItem({ text, todo_id }: Note): string {
  return `- ${demoted(text)}${todo_id ? ` (from ${todo_id})` : ""}`;
}

export function turnItem(turn: PastTurn, mostFiles: number): string {
  const { todo_id, agent_id, mode, outcome, reason, summary, files, remarks, undone } = turn;
  const how = [
    mode === "review" && "review",
    mode === "inspect" && "inspection",
    reason ? `${outcome}: ${reason}` : outcome,
    undone && "then undone by the owner",
  ];
  const lines = [
    `- ${todo_id} (${titleOf({ text: turn.todo_text }, 80)}), by ${agent_id}, ${how.filter(Boolean).join(", ")}${summary ? `: ${demoted(summary)}` : ""}`,
    ...remarks.map((remark) => `  The reviewer remarked: ${demoted(remark)}`),
    files.length > 0 && `  Files: ${someOf(files, mostFiles).replaceAll("\n", " ")}`,
  ];
  return lines.filter(Boolean).join("\n");
}

function ownersFile(statements: OwnersStatement[]): string {
  const part = (title: string, wanted: OwnersStatement["kind"]): string[] => {
    const items = statements.flatMap(({ kind, text }) => (kind === wanted ? `- ${text}` : []));
    return items.length > 0 ? [`# ${title}\n\n${items.join("\n")}\n`] : [];
  };
  return [...part("The owner's decisions", "decision"), ...part("The owner's notes", "note")].join("\n");
}

const listed = (items: string[]): string => items.map((item) => `${item}\n`).join("");

export function contextFiles({ review, inspection }: BriefFacts, memory: Memory): ContextFile[] {
  const { statements, plan, notes, turns, failedRun } = memory;
  const hasPlan = plan.approach !== "" || plan.todos.length + plan.criteria.length > 0;
  const pastTurn = (turn: PastTurn): string =>
    [turnItem(turn, Infinity), ...turn.ignored.map((each) => `  Not applied: ${each}`)].join("\n");
  const files: [name: string, about: string, content: ContextFile["content"] | null | undefined][] = [
    ...memory.specs.map(({ name, content }): [string, string, Uint8Array] => [
      specFile(name),
      "the owner's spec",
      content,
    ]),
    [FILES.plan, "the approach, the criteria, and the todos with their whole texts", hasPlan ? writePlan(plan) : null],
    [FILES.owner, "the owner's decisions and notes", ownersFile(statements)],
    [FILES.notes, "agents' notes", listed(notes.map(noteItem))],
    [FILES.turns, "the latest turns, with their whole summaries", listed(turns.map(pastTurn))],
    [FILES.protected, "the protected files", listed(memory.protected)],
    [
      FILES.failedRun,
      `the whole output of ${oneLine(failedRun?.command ?? "", 100)}, when it last failed`,
      failedRun?.output,
    ],
    [
      FILES.failingTests,
      "the tests that fail before your work, each with its message",
      listed(memory.failing.map((test) => failureItem(test))),
    ],
    [FILES.refusedResult, "the result file that was refused", memory.refusedResult],
    [FILES.rejectedPlan, "the plan that the owner rejected", memory.rejectedPlan],
    [FILES.change, "the change to review", (review ?? inspection)?.diff],
    [FILES.testChanges, "its edits of the owner's tests and other protected files", inspection?.tests_diff],
    [FILES.schema, "the JSON Schema of the result file", JSON.stringify(resultJsonSchema(), null, 1)],
  ];
  return files.flatMap(([name, about, content]) => (content?.length ? { name, about, content } : []));
}

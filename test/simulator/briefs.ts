// No word of the owner's or a reviewer's is lost, judged by the brief and the files that an agent really gets.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BriefFacts } from "../../src/kernel/brief/facts.ts";
import type { Gate } from "../../src/kernel/gates.ts";
import { checkCommentsInBrief } from "./comments.ts";
import { byId, endedTurns, endsIn, type Rows } from "./rows.ts";
import { must } from "./violation.ts";
import type { Word } from "./words.ts";
import type { World } from "./world.ts";

/** Why a reviewer sent a todo's work back. */
export interface Reason {
  todo_id: string;
  text: string;
  criterion_id: string | undefined;
}

/** How things stood as a brief was written. What is said after that is for the next one. */
export interface Briefing {
  rows: Rows;
  words: Word[];
  reasons: Reason[];
}

/** Up to this size, the owner's notes and decisions are in the brief itself. */
const OWNERS_BYTES = 32 * 1024;

/** Lists indent the later lines of an item. */
const flat = (text: string): string => text.replace(/\n +/g, "\n");

/** The owner may have cancelled the todo or dropped the criterion since. */
function standsFor({ goal_id, kind, about }: Word, goalId: string, rows: Rows): boolean {
  if (goal_id !== null && goal_id !== goalId) return false;
  if (kind === "todo") return rows.todos.find(({ id }) => id === about)?.status !== "cancelled";
  return kind !== "criterion" || rows.criteria.find(({ id }) => id === about)?.status !== "dropped";
}

/** The file that may stand in for the brief, or null if the brief itself must have the word. */
function fileFor({ kind, about }: Word, { todo }: BriefFacts, rows: Rows, overflows: boolean): string | null {
  if (kind === "objective") return null;
  if (kind === "spec") return "spec/spec.md";
  if (kind === "note" || kind === "decision") return overflows ? "owner.md" : null;
  const criterion = rows.criteria.find(({ id }) => id === about);
  const isLoose = criterion?.todo_ids.length === 0 && criterion.status === "open";
  const isDue = criterion?.confirmed_by === null && (isLoose || criterion.todo_ids.includes(todo.id));
  return isDue || about === todo.id ? null : "plan.md";
}

/** A draft's question goes on with a pull request's whole body, which a brief may shorten. */
const questionOf = ({ cause, question }: Gate): string =>
  cause.type === "ready_to_publish" ? question.replace(/\n.*/s, "") : question;

export function checkBrief(world: World, facts: BriefFacts, text: string): void {
  const briefing = world.seen.briefings.get(facts.turn_id);
  must(briefing, "every agent gets its own brief", facts.turn_id);
  const { rows, words, reasons } = briefing;
  // An inspection's criteria are read a moment earlier. An edit in between calls it off, and its findings count for nothing.
  if (facts.mode === "inspect" && byId(rows.turns, facts.turn_id).stop_requested) return;
  const brief = flat(text);
  checkCommentsInBrief(world, facts, rows, brief);
  const files = new Map<string | null, string>();
  const read = (name: string | null): string => {
    const path = join(facts.context_path, name ?? "");
    if (!files.has(name))
      files.set(name, name && brief.includes(name) && existsSync(path) ? flat(readFileSync(path, "utf8")) : "");
    return files.get(name) ?? "";
  };
  const overflows = text.split("\n", 2)[1]?.includes("owner.md") === true;
  if (overflows) {
    world.count("brief", "sent to the owner's file");
    must(read("owner.md").length > 0.9 * OWNERS_BYTES, "the owner's words reach the next agent whole", facts.turn_id);
  }
  for (const word of words.filter((each) => standsFor(each, facts.goal.id, rows))) {
    const file = fileFor(word, facts, rows, overflows);
    const question = word.kind === "decision" ? questionOf(byId(rows.gates, word.about ?? "")) : "";
    const isWhole = [question, word.text].map(flat).every((part) => brief.includes(part) || read(file).includes(part));
    must(isWhole, "the owner's words reach the next agent whole", isWhole || { turn: facts.turn_id, word, text });
    word.isHeard = true;
  }
  for (const reason of reasons.filter(({ todo_id }) => todo_id === facts.todo.id)) {
    world.count("brief", "has a reviewer's reason");
    must(brief.includes(reason.text), "a reviewer's reasons stay until a review approves", { reason, text });
  }
}

export function followReviews({ seen }: World, before: Rows, after: Rows): void {
  for (const { id, todo_id, reason } of endedTurns(before, after)) {
    const review = seen.results.get(id)?.review;
    if (review?.approve) seen.reasons = seen.reasons.filter((each) => each.todo_id !== todo_id);
    if (reason !== "review_rejected") continue;
    for (const text of review?.reasons ?? []) {
      const criterion_id = after.criteria.find((criterion) => criterion.text === text)?.id;
      seen.reasons = [...seen.reasons, { todo_id, text, criterion_id }];
    }
  }
  // Once the owner has cancelled a todo, an inspection may give its reasons to a new one.
  for (const { todo_id, criterion_id } of after.criteria === before.criteria ? [] : seen.reasons) {
    const isMoved = after.criteria.some(({ id, todo_ids }) => id === criterion_id && !todo_ids.includes(todo_id));
    if (isMoved && byId(before.todos, todo_id).status === "cancelled")
      seen.reasons = seen.reasons.filter((each) => each.criterion_id !== criterion_id);
  }
  // The owner may reword a reason, move it or drop it.
  for (const { actor, happening } of after.newEvents) {
    if (actor === "owner" && "criterion_id" in happening)
      seen.reasons = seen.reasons.filter(({ criterion_id }) => criterion_id !== happening.criterion_id);
  }
}

export function checkAllIsHeard({ seen }: World, before: Rows, after: Rows): void {
  for (const { goal, by } of endsIn(before, after)) {
    const unheard = seen.words.filter(
      (word) => word.goal_id === goal.id && !word.isAside && !word.isHeard && standsFor(word, goal.id, after),
    );
    must(by === "people" || unheard.length === 0, "no goal finishes by itself over an unseen word", unheard);
    for (const word of unheard) word.isHeard = true;
  }
}

// What a report says, whatever its format.

import { groupBy } from "../../kernel/group.ts";
import { oneLine, plural } from "../../kernel/text.ts";
import type { PublicGoal, RecipeReport, ReportData } from "./project.ts";
import type { PublicGate, PublicSpend } from "./records.ts";
import {
  costOf,
  goalLabel,
  heldBy,
  progressOf,
  remarksOf,
  subjectOf,
  summaryOf,
  todosWanted,
  whyEnded,
} from "./words.ts";

export interface Entry {
  goal: string;
  id: string;
  text: string;
  detail: string;
  at: string | null;
  spent?: PublicSpend;
}

export interface Section {
  key: "decision" | "verified" | "done" | "failed" | "cost" | "goal";
  title: string;
  entries: Entry[];
  /** The total includes the entries that the public state left out. */
  total: number;
  /** This is said in place of an empty list. */
  none: string;
}

export interface Outline {
  summary: string;
  spent: PublicSpend;
  sections: Record<Section["key"], Section>;
}

const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" ");

/** Words of several agents may follow each other, so each one's are closed. */
const closed = (words: string): string => (words === "" || /[.!?…]$/.test(words) ? words : `${words}.`);

/** The gate asks about "this plan", which a report does not show. */
function aboutPlan(goal: PublicGoal, gate: PublicGate): Pick<Entry, "text" | "detail"> {
  const planner = goal.turns.findLast(({ mode, outcome }) => mode === "plan" && outcome === "done");
  return {
    text: `Approve the plan for “${oneLine(goal.objective, 200)}”?`,
    detail: sentences(
      `It has ${plural(todosWanted(goal), "todo")}, and no work starts until it is approved.`,
      planner && closed(summaryOf(planner)),
      ...gate.question.split("\n").slice(1).map(closed),
      `To read it: loopx goal plan ${goal.id}`,
    ),
  };
}

/** Lists the goal's open gates, and whatever else only the owner can move on. */
function decisions(goal: PublicGoal): Entry[] {
  const asked = goal.gates.map((gate) => ({
    goal: goal.id,
    id: gate.id,
    text: gate.question,
    detail: sentences(gate.options.length > 0 && `The choices: ${gate.options.join(" or ")}.`, heldBy(gate)),
    at: gate.opened_at,
    ...(gate.kind === "plan" && aboutPlan(goal, gate)),
  }));
  const other = [
    goal.phase === "done" && `The goal is done. ${goal.awaits_merge ? "Merge its work" : "Close it"}?`,
    goal.phase === "out_of_quota" &&
      !goal.gates.some(({ kind }) => kind === "quota") &&
      "The quota is spent. Raise it?",
    goal.phase === "blocked" && "The work that is left cannot go on without the owner.",
  ];
  return [...asked, ...other.flatMap((text) => (text ? { ...aboutGoal(goal, goal.objective), text } : []))];
}

function done(goal: PublicGoal, verified: boolean, recipes: RecipeReport[]): Entry[] {
  const turnsOf = groupBy(goal.turns, ({ todo_id }) => todo_id);
  const findings = new Map(recipes.flatMap((recipe) => recipe.findings(goal)));
  return goal.todos
    .filter((todo) => todo.status === "done" && (todo.proof === "verified") === verified)
    .map(({ id, text, check, proof: label }) => {
      const turns = (turnsOf.get(id) ?? []).filter(({ undone }) => !undone);
      const last = turns.findLast(({ outcome }) => outcome === "done");
      // Reviewed work lands in the reviewer's turn, whose summary is about the review.
      const authors = last && turns.findLast(({ mode }) => mode !== "review");
      const tested = label === "tested" && "Its agent's tests fail without the change, and pass with it.";
      const unproven =
        tested || (findings.get(id) ?? (check === null ? "It has no check." : "Its check does not prove it."));
      const proof = verified ? "Its check failed before the work, and passed after it." : unproven;
      const said = [authors ? summaryOf(authors) : "", ...turns.flatMap(remarksOf)];
      const detail = sentences(proof, ...(said.length > 1 ? said.map(closed) : said));
      return { goal: goal.id, id, text, detail, at: last?.ended_at ?? null };
    });
}

function failures(goal: PublicGoal): Entry[] {
  const todos = new Map(goal.todos.map((todo) => [todo.id, todo]));
  return goal.turns
    .filter(({ outcome }) => outcome === "failed")
    .map((turn) => {
      const todo = todos.get(turn.todo_id);
      const detail = sentences(whyEnded(turn), todo?.status === "done" && "A later turn finished it.");
      return { goal: goal.id, id: todo?.id ?? "", text: subjectOf(turn, todo), detail, at: turn.ended_at };
    });
}

function aboutGoal({ id, objective }: PublicGoal, detail: string): Entry {
  return { goal: id, id: "", text: objective, detail, at: null };
}

function totalOf(all: PublicSpend[]): PublicSpend {
  const sum = (key: keyof PublicSpend): number => all.reduce((total, spent) => total + (spent[key] ?? 0), 0);
  const [turns, unpriced_turns] = [sum("turns"), sum("unpriced_turns")];
  const usd = turns > 0 && turns === unpriced_turns ? null : sum("usd");
  const tokens = { tokens: sum("tokens"), cached_tokens: sum("cached_tokens") };
  return {
    turns,
    unpriced_turns,
    estimated_turns: sum("estimated_turns"),
    usd,
    ...tokens,
    duration_ms: sum("duration_ms"),
  };
}

export function outlineOf({ goals, goals_left_out, recipes }: ReportData): Outline {
  const sum = (count: (goal: PublicGoal) => number): number => goals.reduce((total, goal) => total + count(goal), 0);
  const section = (key: Section["key"], title: string, none: string, entries: Entry[], total = entries.length) => {
    return { key, title, none, entries, total };
  };
  const asked = goals.flatMap(decisions);
  const waiting = asked.length + sum(({ left_out }) => left_out.gates);
  const finished = sum(({ period }) => period.done_todos);
  const verified = sum(({ period }) => period.verified_todos);
  const tested = sum(({ period }) => period.tested_todos);
  const failed = sum(({ period }) => period.failed_turns);
  const spent = totalOf(goals.map(({ period }) => period.spent));
  const doneTodos = (proven: boolean): Entry[] => goals.flatMap((goal) => done(goal, proven, recipes));
  const costs = goals
    .filter(({ period }) => period.spent.turns > 0)
    .map((goal) => ({ ...aboutGoal(goal, costOf(goal.period.spent)), spent: goal.period.spent }));
  const assessments = goals.map((goal) => aboutGoal(goal, `${goalLabel(goal)[0]}. ${progressOf(goal)}`));
  return {
    spent,
    summary: sentences(
      waiting === 0
        ? "Nothing needs a decision."
        : `${plural(waiting, "decision")} ${waiting > 1 ? "are" : "is"} needed.`,
      finished === 0
        ? "No todo was finished."
        : `${plural(finished, "todo")} got done, ${verified} of them verified${tested > 0 ? ` and ${tested} tested` : ""}.`,
      failed > 0 && `${plural(failed, "turn")} failed.`,
      costOf(spent),
      goals_left_out > 0 && `All this leaves out ${plural(goals_left_out, "older goal")}.`,
    ),
    sections: {
      decision: section("decision", "Needs a decision", "Nothing is waiting for the owner.", asked, waiting),
      verified: section("verified", "Done and verified", "Nothing was verified.", doneTodos(true), verified),
      done: section("done", "Done, but not verified", "Nothing.", doneTodos(false), finished - verified),
      failed: section("failed", "What failed", "No turn failed.", goals.flatMap(failures), failed),
      cost: section("cost", "What it cost", "Nothing was spent.", costs),
      goal: section(
        "goal",
        "Where the goals stand",
        "No goal is under way.",
        assessments,
        goals.length + goals_left_out,
      ),
    },
  };
}

/** What follows a section's entries, if anything. */
export function remarkOn({ entries, total, none }: Section): string {
  if (total === 0) return none;
  return total > entries.length
    ? `${total - entries.length} more ${total - entries.length > 1 ? "are" : "is"} not listed.`
    : "";
}

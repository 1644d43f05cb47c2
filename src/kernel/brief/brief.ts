// Writes an agent's prompt. The task and the owner's words are never cut, and the goal's memory fills the rest.
import { bytesOf } from "../text.ts";
import { type ContextFile, FILES, pathOf } from "./context.ts";
import type { BriefFacts, Memory } from "./facts.ts";
import { howToAnswer, howToGoAboutIt, introduction } from "./instructions.ts";
import { memorySections, ownersEdits, ownersSections } from "./memory.ts";
import { section } from "./section.ts";
import { taskSections } from "./task.ts";

/** A brief aims at 16 KB. What is left of that is for the headings of its lists. */
const AIM_BYTES = 15_500;
/** A planner has to write the last plan out again, so it must see all of that. */
const PLANNERS_MEMORY_BYTES = 32_000;

const joined = (sections: (string | null)[]): string => sections.filter(Boolean).join("\n\n");

export function writeBrief(facts: BriefFacts, memory: Memory, files: ContextFile[]): string {
  const owners = ownersSections(facts, memory);
  const rejection =
    memory.rejectedPlan &&
    `The owner rejected the last plan, so make another. It is in ${pathOf(facts, FILES.rejectedPlan)}`;
  const opening = joined([
    [`# LoopX turn: ${facts.mode}`, owners.overflow, introduction(facts), rejection].filter(Boolean).join("\n"),
    ...taskSections(facts, memory),
    ...owners.sections,
    ownersEdits(facts, memory),
  ]);
  const closing = joined([
    ...facts.more.map(({ title, text }) => section(title, text)),
    section(
      "The context folder",
      `These files are in ${facts.context_path} ($LOOPX_CONTEXT), which is never committed:`,
      ...files.map(({ name, about }) => `- ${name}: ${about}`),
    ),
    howToGoAboutIt(facts, memory),
    howToAnswer(facts, memory),
  ]);
  const isReplanning = facts.mode === "plan" && memory.plan.todos.some(({ owners }) => !owners);
  const budgetBytes = isReplanning ? PLANNERS_MEMORY_BYTES : AIM_BYTES - bytesOf(opening) - bytesOf(closing);
  return `${joined([opening, ...memorySections(facts, memory, budgetBytes), closing])}\n`;
}

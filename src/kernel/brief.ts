// Writes an agent's prompt. The objective and the todo are never cut, and each list that grows has a byte budget.
import type { Goal, Mode, Todo } from "./records.ts";
import { bytesOf, clip, oneLine, someOf } from "./text.ts";

export interface BriefSection {
  title: string;
  text: string;
}

/** The part of a brief that comes from earlier turns and decisions. Lists are oldest first. */
export interface BriefHistory {
  parent: string | null;
  /** Whether the todo was split, and its children are finished. */
  resumes_after_children: boolean;
  /** Why the todo's last attempt failed. */
  failure: string | null;
  /** Anything else about the workspace that the agent should know. */
  remarks: string[];
  handoff: { from: string; note: string } | null;
  /** How the todo's wait ended. */
  woke: string | null;
  /** The other agents, each with its capabilities. */
  peers: string[];
  decisions: string[];
  owner_notes: string[];
  /** How many of the last `decisions` and `owner_notes` no turn has seen yet. */
  unseen: { decisions: number; owner_notes: number };
  agent_notes: string[];
  summaries: string[];
}

/** The host also gets these facts as JSON, in the file that LOOPX_REQUEST names. */
export interface BriefFacts extends BriefHistory {
  turn_id: string;
  agent_id: string;
  mode: Mode;
  self_driven: boolean;
  deadline: string;
  goal: Pick<Goal, "id" | "objective" | "check" | "scope" | "check_at_tip" | "protect" | "ask_before">;
  todo: Pick<Todo, "id" | "text" | "check" | "scope" | "attempts" | "check_at_start">;
  has_kept_work: boolean;
  conflicts: string[];
  /** What the todo's check printed before any work. */
  check_output: string | null;
  /** The change to review and its author's summary, if the turn is a review. */
  review: { author: string; summary: string | null; diff: string } | null;
  /** The sections that features and extensions add. */
  more: BriefSection[];
  result_path: string;
}

export const OUTPUT_BYTES = 900;
const SHORT_TEXT_BYTES = 100;

const MODE_ADVICE: Record<Mode, string | null> = {
  work: null,
  repair: "This is a repair: the last attempt was refused, for the reason below.",
  replan: "This is the last attempt, and the earlier ones failed. Take another approach, or split the todo.",
  review:
    "This is a review: another agent has done this todo, and its checks pass. Judge whether the change should land.",
};

function section(title: string, ...lines: (string | false | null)[]): string {
  const body = lines.filter(Boolean).join("\n");
  return body && `## ${title}\n${body}`;
}

/**
 * Lists the newest items that fit, and at least `least` of them.
 * A long item is charged as a short one, so that it pushes no others out.
 */
function latest(items: string[], budgetBytes: number, whereToRead: string | null, least = 0): string {
  const lines: string[] = [];
  let left = budgetBytes;
  for (const item of items.toReversed()) {
    left -= Math.min(bytesOf(item) + 3, SHORT_TEXT_BYTES);
    if (left < 0 && lines.length >= least) break;
    lines.unshift(`- ${item}`);
  }
  if (whereToRead && lines.length < items.length) lines.unshift(`- (earlier ones: ${whereToRead})`);
  return lines.join("\n");
}

function checks({ goal, todo, check_output, failure }: BriefFacts): string {
  const alreadyPassed = todo.check_at_start === "green";
  const goalCheck =
    goal.check_at_tip === "green"
      ? "passes now, and nothing lands that breaks it"
      : "must pass before the goal is done";
  return section(
    "Checks",
    todo.check && `LoopX runs this itself, and the todo is done only if it passes: ${todo.check}`,
    alreadyPassed && 'It passed before any work. If the work was done already, answer "done" with a summary.',
    goal.check !== todo.check && goal.check && `The goal's check ${goalCheck}: ${goal.check}`,
    (goal.check ?? todo.check) &&
      `${["Tests and their configuration", ...goal.protect].join(", ")} are the owner's: add tests freely, but weaken none.`,
    !failure && check_output && `Before any work, the todo's check said:\n${check_output}`,
  );
}

function howToAnswer({ self_driven, turn_id, result_path, review, peers }: BriefFacts): string {
  if (review) {
    return section(
      "How to answer",
      `Any file that you change is thrown away. Write JSON to ${result_path}:`,
      '{"review":{"approve":true|false,"reasons":["what must change, and why"]}}',
      self_driven && `Then run: loopx todo complete --turn-id ${turn_id}`,
    );
  }
  return section(
    "How to answer",
    self_driven
      ? `Work in the workspace. You need not commit. Then run: loopx todo complete --turn-id ${turn_id}`
      : "Work in the current folder. You need not commit. Ending your turn claims that the todo is done.",
    `To say more, first write JSON to ${result_path}, with only the fields you need:`,
    '{"outcome":"done|progress|blocked","summary":"what changed and why",' +
      '"todos":[{"text":"a smaller piece","check":"command","after":[0]}],' +
      '"question":{"text":"for the owner","options":["a","b"]},"notes":["for later turns"],' +
      '"wait":{"run":"a long job","until":"or a command to poll","every":"5m"},"handoff":{"to":"owner","note":"why"}}',
    peers.length > 0 && `You may also hand off to: ${clip(peers.join(", "), 150)}`,
    'Split a large todo with "todos"; it runs again when they are done. "done" with no change needs a "summary".',
  );
}

export function writeBrief(facts: BriefFacts): string {
  const { goal, todo, conflicts, unseen } = facts;
  const agentNotes = facts.agent_notes.map((note) => clip(note, 1000));
  const summaries = facts.summaries.map((summary) => oneLine(summary, 120));
  const sections = [
    `# LoopX turn: ${facts.mode}\n${facts.review ? "Review the work on" : "Do"} this one todo towards the objective. Finish by ${facts.deadline}.`,
    section("Objective", goal.objective),
    section(
      `Todo ${todo.id}`,
      todo.text === goal.objective ? "The objective itself." : todo.text,
      facts.parent !== null && facts.parent !== goal.objective && `It is part of: ${oneLine(facts.parent, 120)}`,
      facts.resumes_after_children && "It was split, and its pieces are finished. Finish what is left, if anything.",
      MODE_ADVICE[facts.mode],
    ),
    section(
      "Scope",
      ...[goal.scope, todo.scope].map((globs) => globs.length > 0 && `Change only: ${globs.join(", ")}`),
      goal.ask_before.length > 0 && `A change to these waits for the owner: ${goal.ask_before.join(", ")}`,
    ),
    !facts.review && checks(facts),
    section(
      "Workspace",
      facts.has_kept_work &&
        !facts.review &&
        "It holds earlier work on this todo that has not landed (see git status).",
      conflicts.length > 0 && `Resolve the conflicts in: ${clip(someOf(conflicts, 10), 300)}`,
      ...facts.remarks,
    ),
    facts.review &&
      section(
        `The change, by ${facts.review.author}`,
        facts.review.summary && `It said: ${oneLine(facts.review.summary, 200)}`,
        `All of it: git diff HEAD\n${clip(facts.review.diff.trimEnd(), OUTPUT_BYTES)}`,
      ),
    facts.handoff && section(`Handoff from ${facts.handoff.from}`, facts.handoff.note || "It left no note."),
    section("The wait", facts.woke),
    section("Last failure", facts.failure),
    section("The owner's decisions", latest(facts.decisions, 350, "$LOOPX_REQUEST", unseen.decisions)),
    section("The owner's notes", latest(facts.owner_notes, 350, "$LOOPX_REQUEST", unseen.owner_notes)),
    section("Notes from earlier turns", latest(agentNotes, 200, "$LOOPX_REQUEST")),
    section("Latest turns", latest(summaries, 300, null)),
    ...facts.more.map(({ title, text }) => section(title, text)),
    howToAnswer(facts),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

// What a brief asks of an agent: its role, how to go about it, and how to answer.
import type { Mode } from "../records.ts";
import { oneLine, plain, someOf } from "../text.ts";
import type { BriefFacts, Memory } from "./facts.ts";
import { howToInspect, INSPECTORS_TASK, inspectionAnswer } from "./inspection.ts";
import { bullets, type Lines, section } from "./section.ts";

const WORKERS_TASK =
  "Do this one todo towards the objective, and leave the others to later turns. " +
  "Agents take turns on this goal, and each knows only what its brief says.";
const TASKS: Partial<Record<Mode, string>> = {
  plan:
    "Plan the work on this objective, and change no code. Other agents will do the todos, one a turn. " +
    "They will see your plan, any spec, the owner's words and the code, and nothing else of what you find out.",
  review: "Review another agent's work on this one todo. Its checks pass. You decide whether it lands.",
  inspect: INSPECTORS_TASK,
};

export function introduction({ mode, deadline }: BriefFacts): string {
  const task = TASKS[mode] ?? WORKERS_TASK;
  return `${task} Nobody is watching, so only your result file can ask the owner anything. Finish by ${deadline}.`;
}

function howToPlan({ goal }: BriefFacts, { specs }: Memory): string[] {
  return bullets(
    `Read first: ${specs.length > 0 ? "the spec, " : ""}the code that the work touches, its tests, and the project's own ` +
      "instructions. You may run and try anything, since every file that you change is thrown away.",
    "Ask only what you cannot find out, and only if the answer changes the design. Otherwise decide, and write the " +
      "decision down. The owner reads the plan before work starts, and can overrule it then.",
    "The approach is in every later brief. Put in it what separate agents must agree on: the files, the names and " +
      "signatures, the formats, the edge cases, each decision with its reason, and what is left out. Stay under 6 KB.",
    "A criterion is one sentence that a test could show (for docs, a reader), with the behaviour and its values: " +
      '"A rule with COUNT=3 gives three dates", not "Counting works". ' +
      `Cover all that the ${specs.length > 0 ? "spec" : "objective"} asks for, errors and docs included, and nothing more.`,
    "A todo fits one turn of a fresh agent: one slice of behaviour, with its own tests. " +
      (goal.check_at_tip === "red"
        ? "The goal's check fails now: get it passing as early as you can, and keep it so. "
        : "Each must leave the check green, so never put tests and their code in separate todos. ") +
      "Make as few as that allows.",
    "A todo's first line is its title, and may become its commit's subject: under 70 characters. The lines below it say " +
      "what to build, in which files, and what to leave to other todos.",
    'Todos may run side by side. Give "after" to each one that needs another\'s code, or edits the same part of a file.',
  );
}

function howToReview({ criteria }: BriefFacts): string[] {
  return bullets(
    "Judge the change by the todo, its criteria, the approach and the owner's words. Run it, and try what its tests leave out.",
    "Look hardest at changed tests: one that was weakened or deleted to get a pass is a reason to send the work back.",
    criteria.some(({ origin }) => origin === "reviewer") &&
      "Check each reason that an earlier review gave. An approval says that all of them are dealt with.",
    "Send the work back only for what must change. Give each finding as one reason, with its file and line.",
    "With an approval, your reasons go to the owner as remarks. Give none unless the owner should know something.",
  );
}

function howToWork({ goal, todo }: BriefFacts, { plan }: Memory): string[] {
  const check = goal.check ?? todo.check;
  return bullets(
    "Read the code that you will touch first, and follow its conventions.",
    "Every file that git does not ignore becomes part of your change, so keep scratch files and tools in a temporary folder.",
    plan.approach &&
      "Keep to the approach and to earlier decisions. If one proves wrong, do what is right and record it.",
    check &&
      !goal.recipe &&
      "Add tests for new behaviour. LoopX runs them without your change too, and only those that fail there count. Run the check before you end.",
    'Record in "notes" each decision that later turns must keep to or could get wrong, with its reason, in a sentence or two. They see your notes, your summary and the code.',
    "If you cannot finish honestly, say that you are blocked, and why. That is better than forcing a check: " +
      "never skip or weaken a test, or special-case its input.",
  );
}

export function howToGoAboutIt(facts: BriefFacts, memory: Memory): string {
  if (facts.mode === "plan") return section("How to plan", ...howToPlan(facts, memory));
  if (facts.inspection) return section("How to inspect", ...howToInspect(memory.specs.length > 0));
  return facts.review
    ? section("How to review", ...howToReview(facts))
    : section("How to work", ...howToWork(facts, memory));
}

function planAnswer({ result_path }: BriefFacts, { plan }: Memory): Lines {
  const owned = plan.todos.find(({ owners, status }) => owners && status !== "cancelled");
  const standing = plan.criteria.findLast(({ status }) => status !== "dropped");
  return [
    `Write JSON to ${result_path}, with only these fields:`,
    '{"summary":"the plan in a sentence or two, and what changed since any earlier one",',
    ' "plan":{"approach":"Markdown","criteria":["first criterion","second criterion"]},',
    ' "todos":[{"text":"Title\\nWhat to do","criteria":[0]},{"text":"Title\\nWhat to do","after":[0],"criteria":[1]}]}',
    ...bullets(
      'In a todo, "criteria" and "after" hold positions in those two lists, from 0. Every criterion needs a todo.',
      'A todo may also have a "check": a command that must pass for it to be done. Give one only for what the goal\'s check cannot show.',
      standing &&
        `To give a todo a criterion that the goal has already, name its id, as in "criteria":[0,"${standing.id}"].`,
      owned &&
        `List each todo that is marked as the owner's at its place, with its id and no text, as in {"id":"${owned.id}","after":[0],"criteria":[1]}.`,
      'To ask before you plan, write only {"question":{"text":"…","options":["a","b"]},"notes":["what you have found out"]}.',
    ),
  ];
}

function commitAdvice({ subjects, todo: { description }, has_kept_work }: BriefFacts): string | null {
  if (!subjects) return null;
  const earlier = description?.message ? ` It was to be: ${oneLine(description.message, 300)}` : "";
  return [
    '"commit_message" is a short subject, a blank line, and why. It can mention nobody, and close no issue.',
    has_kept_work && ` The earlier work in the workspace lands in the same commit, so cover all of it.${earlier}`,
    subjects.length > 0 && " Follow the form of the project's latest subjects:",
    ...subjects.map((subject) => `\n    ${oneLine(plain(subject), 100)}`),
  ]
    .filter(Boolean)
    .join("");
}

function workAnswer(facts: BriefFacts, { plan }: Memory): Lines {
  const { self_driven, result_path, peers, criteria, goal, todo, subjects } = facts;
  const comment = criteria.find(({ is_comment }) => is_comment);
  const amendable = plan.todos.find(({ id, status, owners }) => id !== todo.id && status === "open" && !owners);
  const loose = criteria.find((criterion) => criterion.loose);
  const testable = goal.reads_tests && criteria[0];
  return [
    self_driven
      ? "Work in the workspace. You need not commit."
      : "Work in the current folder. You need not commit. Ending your turn claims that the todo is done.",
    `Before you end, write JSON to ${result_path}, with only the fields you need:`,
    `{"summary":"what changed and why",${subjects ? '"commit_message":"…",' : ""}"notes":["a decision or a finding, for later turns"]}`,
    ...bullets(
      commitAdvice(facts),
      comment &&
        `"met":[{"id":"${comment.id}","answer":"what you did, or why not"}] is your reply to a comment, which its author reads. Answer each. The same entry may have "tests".`,
      '"done" with no change needs a "summary" that says why.',
      testable &&
        `"met":[{"id":"${testable.id}","tests":["a test's name"]}] ties each criterion to the tests that show it. Give it for every ` +
          "criterion that has tests. Any part of a name will do, but every test that it matches must fail without the change.",
      loose &&
        `"met":[{"id":"${loose.id}"}] says that a criterion with no todo is now true. It stays open until a turn does so.`,
      '"question":{"text":"…","options":["a","b"]} says that you are blocked. Your work is kept until the owner answers.',
      '"outcome":"progress" lands what you have, and gives the todo another turn.',
      '"todos":[{"text":"a smaller piece","check":"command"},{"text":"the next","after":[0]}] splits a large todo. It runs again when they are done.',
      amendable &&
        `"amend":[{"id":"${amendable.id}","text":"its whole new text","why":"…"}] corrects a later todo, and "cancel":true in place of ` +
          `"text" drops it. It must not have started or be the owner's, and every criterion must keep a todo.`,
      plan.approach &&
        '"plan":{"approach":"the whole new text"} corrects an approach that would mislead later turns. For a detail, a note is enough.',
      '"wait":{"run":"a long job","until":"or a command to poll","every":"5m"} ends your turn until that is over.',
      `"handoff":{"to":"owner","note":"why"} passes the todo on.${peers.length > 0 ? ` You may also hand off to: ${someOf(peers, 8)}` : ""}`,
    ),
  ];
}

export function howToAnswer(facts: BriefFacts, memory: Memory): string {
  const { mode, self_driven, turn_id, result_path } = facts;
  const review = [
    `Any file that you change is thrown away. Write JSON to ${result_path}:`,
    '{"summary":"what you checked","review":{"approve":true|false,"reasons":["what must change, and why"]}}',
  ];
  const answers = { plan: planAnswer, review: () => review };
  const lines = facts.inspection
    ? inspectionAnswer(facts, facts.inspection)
    : (mode === "plan" || mode === "review" ? answers[mode] : workAnswer)(facts, memory);
  return section("How to answer", ...lines, self_driven && `Then run: loopx todo complete --turn-id ${turn_id}`);
}

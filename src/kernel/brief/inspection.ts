// The parts of a brief that only an inspector gets.

import { labelOf } from "../tests/observation.ts";
import { describeTest } from "../tests/summary.ts";
import { clip, plural, someOf } from "../text.ts";
import { quote, UNTRUSTED } from "../untrusted.ts";
import { demoted, FILES, pathOf } from "./context.ts";
import type { BriefFacts, InspectionFacts } from "./facts.ts";
import { bullets, type Lines, section } from "./section.ts";

const TESTS_SHOWN = 5;
const FILES_SHOWN = 40;
const DIFF_BYTES = 4000;

export const INSPECTORS_TASK =
  "Inspect the finished work on this objective, and change nothing. Its checks pass, but agents wrote the new tests, and may " +
  "have missed or misread something. The owner reads your findings before accepting the work.";

function criterionItem({ id, text, origin, status, tests, inspection }: InspectionFacts["criteria"][number]): string {
  const listed = tests?.listed ?? [];
  const lines = [
    origin === "forge" ? `- ${id}, from the pull request. ${UNTRUSTED}\n${quote(text)}` : `- ${id}: ${demoted(text)}`,
    ...listed.slice(0, TESTS_SHOWN).map((test) => `  Test: ${labelOf(test)} (${describeTest(test)})`),
    listed.length > TESTS_SHOWN && "  And more tests.",
    listed.length === 0 && (status === "open" ? "  No turn has claimed it." : "  No test is tied to it."),
    inspection?.met === false && `  The last inspection found it unmet: ${demoted(inspection.evidence)}`,
  ];
  return lines.filter(Boolean).join("\n");
}

export function inspectionSections(facts: BriefFacts, found: InspectionFacts): string[] {
  const { criteria, files, test_changes, tests_diff, gone, lost } = found;
  return [
    section("Criteria", criteria.length > 0 && "Each of these must be true:", ...criteria.map(criterionItem)),
    section(
      "The change",
      `The workspace has all of it. It changes ${plural(files.length, "file")}${files.length > 0 ? `: ${someOf(files, FILES_SHOWN)}` : "."}`,
      files.length > 0 && `The diff: ${pathOf(facts, FILES.change)}`,
    ),
    section(
      "Changes to the owner's tests",
      test_changes.length > 0 && `These protected files were there before: ${someOf(test_changes, FILES_SHOWN)}`,
      lost && `Fewer tests run than before: ${lost}.`,
      gone.length > 0 && `These tests once showed the work, and are gone or no longer run: ${someOf(gone, 20)}`,
      tests_diff &&
        `The diff, in full in ${pathOf(facts, FILES.testChanges)}:\n${clip(tests_diff.trimEnd(), DIFF_BYTES)}`,
    ),
  ];
}

export function howToInspect(hasSpec: boolean): string[] {
  return bullets(
    "Try each criterion yourself, as a user would: call the code or run the program, with inputs of your own and at the edges. " +
      "A passing test, a summary or a note is not evidence. Every file that you change is thrown away.",
    "Read the code behind it. Code that special-cases its tests does not meet a criterion.",
    "Look hardest at the criteria with no test that fails without the change, and at tests that were changed or removed. " +
      "An agent chose each criterion's tests, so check that they are about it.",
    `Read the ${hasSpec ? "spec" : "objective"} and the owner's words again, for anything that they ask for and no criterion covers.`,
    "Call a thing unmet only if you saw it be false or missing. That sends it back to an agent, who will have only your words. " +
      'Put matters of taste, and anything that nobody asked for, in your "summary".',
  );
}

export function inspectionAnswer({ result_path }: BriefFacts, { criteria }: InspectionFacts): Lines {
  const [first] = criteria;
  const entry = first ? `{"id":"${first.id}","met":true,"evidence":"what I ran, and what I saw"}` : "";
  return [
    `Write JSON to ${result_path}${first ? ", with one entry for each criterion" : ""}:`,
    `{"summary":"what the owner should know","inspection":[${entry}]}`,
    ...bullets(
      first && 'With "met":false, the evidence gives the input, what you expected, and what happened.',
      'For a gap that no criterion covers, add {"text":"one sentence that must be true","met":false,"evidence":"…"}.',
    ),
  ];
}

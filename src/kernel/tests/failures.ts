// Lists failing tests for an agent to read, in place of an excerpt of the log.
import { bytesOf, clip } from "../text.ts";
import { isFailing, keyOf, labelOf, type TestName, type TestResult } from "./observation.ts";

const LIST_BYTES = 3000;
const MESSAGE_BYTES = 400;

export function failureItem(test: TestResult, messageBytes = Infinity, aside = ""): string {
  const marks = [test.status === "unloadable" && "cannot load", aside].filter(Boolean).join("; ");
  // Indented, no line of a message can pass for a heading or an item of the brief.
  const message = clip(test.message?.trim() ?? "", messageBytes).replace(/^|\n\s*\n|\n/g, "\n    ");
  return `- ${labelOf(test)}${marks && ` (${marks})`}${message.trimEnd()}`;
}

/** `first` are tests that passed before, which matter most. It is empty if no test failed. */
export function listFailures(tests: TestResult[], first: TestName[] = []): string {
  const passedBefore = new Set(first.map(keyOf));
  const isNews = (test: TestResult): boolean => passedBefore.has(keyOf(test));
  const failing = tests.filter(isFailing).sort((a, b) => Number(isNews(b)) - Number(isNews(a)));
  const items: string[] = [];
  for (const test of failing) {
    const item = failureItem(test, MESSAGE_BYTES, isNews(test) ? "passed before" : "");
    if (bytesOf([...items, item].join("\n")) > LIST_BYTES) break;
    items.push(item);
  }
  const rest = failing.length - items.length;
  return [...items, ...(rest > 0 ? [`And ${rest} more.`] : [])].join("\n");
}

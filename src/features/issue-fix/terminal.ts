import type { OutputOf } from "../../operations/operation.ts";
import { showStarted } from "../../presentation/goals.ts";
import type { issueFixStart } from "./index.ts";

export function showFixStarted({ issue, ...started }: OutputOf<typeof issueFixStart>): string {
  return showStarted(started, {
    Issue: issue.title,
    "Pull request": `into ${issue.base}${issue.through_fork ? ", from your fork" : ""}; nothing is pushed until you approve it`,
  });
}

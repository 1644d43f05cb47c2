import * as v from "valibot";
import { duration, id, required, toggle } from "../../operations/fields.ts";
import { operation } from "../../operations/operation.ts";
import { RECIPE_FLAGS } from "../../operations/start.ts";

export const issueFixStart = operation({
  name: "issue-fix start",
  summary: "Start a goal that reproduces an issue, fixes it, and asks you before it opens a pull request",
  example: "https://github.com/OWNER/REPO/issues/123 --agent claude",
  callers: "owner",
  project: "connects",
  positional: ["url"],
  input: {
    url: required(id, "URL", "The issue"),
    every: required(v.optional(duration.positive, "2m"), "DURATION", "How often the pull request is looked at (2m)"),
    no_sandbox: toggle("Go without the sandbox, which is the default where there is one"),
    ...RECIPE_FLAGS,
  },
  run: async (context, input) => (await import("./start.ts")).startFix(context, input),
});

// What no change may do, whatever its checks say.

import type { Validator } from "./change.ts";
import { isolationRulesOf } from "./isolation.ts";

import { someOf } from "./text.ts";
import { failed } from "./verdict.ts";

export const staysInScope: Validator = ({ files, goal, todo }) => {
  const breach = isolationRulesOf(goal).breachOfScope(files, goal, todo);
  return breach ? failed("out_of_scope", `${breach} Undo them.`) : null;
};

export const addsNoSecret: Validator = ({ edits, findSecrets }) => {
  const leaks = edits.flatMap(({ path, added }) =>
    findSecrets(added)
      // A secret that the change only moves was in the project already.
      .filter(({ value }) => !edits.some(({ removed }) => removed.includes(value)))
      .map(({ name }) => `${path} (${name})`),
  );
  if (leaks.length === 0) return null;
  const advice = "Take it out, with any marker that LoopX put in its place, and read it from the environment instead.";
  return failed("secret", `The change adds a secret: ${someOf([...new Set(leaks)], 10)}. ${advice}`);
};

/** Such a link may lead into the agent's own workspace, where the check finds what no commit holds. */
export const linksStayInside: Validator = ({ brokenLinks }) => {
  if (brokenLinks.length === 0) return null;
  const what = `These symbolic links lead out of the project, or to a file that git ignores: ${someOf(brokenLinks, 10)}.`;
  return failed("out_of_scope", `${what} Use a file, or a relative link to one that git tracks.`);
};

function hasMarkers(text: string): boolean {
  // A lone marker is recognised by the commit id that LoopX's merges put on it.
  return (/^<{7} /m.test(text) && /^>{7} /m.test(text)) || /^(<{7}|>{7}) [0-9a-f]{40}/m.test(text);
}

export const leavesNoConflict: Validator = ({ edits }) => {
  const marked = edits.filter(({ added }) => hasMarkers(added)).map(({ path }) => path);
  return marked.length > 0
    ? failed("conflict", `Conflict markers are left in ${someOf(marked, 10)}. Resolve them.`)
    : null;
};

// Why the stand-in for GitHub refuses a push, in GitHub's own words.
const WORKFLOWS = ".github/workflows";

/** Call this before the push, since a workflow is allowed if a branch already has the same file. */
export function pushRules(hub, repos, owner, token) {
  const workflowsOf = (commit) => repos.files(owner, commit, WORKFLOWS);
  const lacksScope = hub.scopes !== null && !hub.scopes.includes("workflow");
  const present = lacksScope ? repos.branches(owner).flatMap(workflowsOf) : [];
  const isNew = ({ path, sha }) => !present.some((file) => file.path === path && file.sha === sha);

  return ({ ref, commit }) => {
    if (owner === "acme" && hub.protectedBranches.includes(ref.replace("refs/heads/", ""))) {
      const remote = `error: GH006: Protected branch update failed for ${ref}.\n\n- Changes must be made through a pull request.`;
      return { reason: "protected branch hook declined", remote };
    }
    const file = lacksScope && workflowsOf(commit).find(isNew);
    if (!file) return null;
    const who = token === "oauth" ? "an OAuth App" : "a Personal Access Token";
    return {
      reason: `refusing to allow ${who} to create or update workflow \`${file.path}\` without \`workflow\` scope`,
    };
  };
}

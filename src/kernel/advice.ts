// Recognises a command that fails because a workspace is not the owner's checkout, and says what can be done.

export const NO_REMOTE =
  "A workspace has no git remote. The checkout's branches, tags and LFS files are there already, " +
  "so leave out the git command that fetches them.";

/** What `git lfs pull`, `git fetch origin` and `git pull` print in a workspace. */
const WANTS_REMOTE =
  /Failed to fetch some objects from ''|'[\w.-]+' does not appear to be a git repository|There is no tracking information|No remote repository specified/;
/** `git submodule update` passes in a workspace, unless it has to clone. */
const WANTS_SUBMODULE = /clone of '.*' into submodule path/;

const UNTRUSTED: [complaint: RegExp, program: string, approval: string][] = [
  [/direnv: error .* is blocked/, "direnv", "direnv allow"],
  [/Config files? .*\s+(is|are) not trusted/, "mise", "mise trust"],
];

export function adviceFor(isSetup: boolean, command: string, output: string): string | null {
  // A test's output may quote git's complaint about a repository of its own.
  const mayRunGit = isSetup || /\bgit\s/.test(command);
  if (mayRunGit && WANTS_REMOTE.test(output)) return NO_REMOTE;
  if (mayRunGit && WANTS_SUBMODULE.test(output))
    return "A workspace has no git remote, and gets its submodules from the checkout. Run `git submodule update --init` there.";
  const [, program, approval] = UNTRUSTED.find(([complaint]) => complaint.test(output)) ?? [];
  if (!program) return null;
  return (
    `A changed file is no longer trusted by ${program}: a workspace's copy must match one that is trusted in the owner's checkout. ` +
    `Undo any change to it. To keep the change, the owner commits it there, and runs \`${approval}\` and \`loopx goal sync\`.`
  );
}

// `goal plan --edit`: opens the plan in the owner's editor. The file is kept until its changes have been applied.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { execute, projectOf, type Session } from "../app/execute.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { plain } from "../kernel/text.ts";
import type { InputOf } from "../operations/operation.ts";
import { goalPlan, goalRevise } from "../operations/plans.ts";
import { pathsIn } from "../process/files.ts";
import { prepareHome } from "../project/home.ts";

const HELP = `<!-- Edit any text, and move a todo's lines to reorder it. Delete an item's lines to drop it. -->
<!-- Add an item as "- its text". Give it an unused id, such as "- c99: its text", to name it in other lines. -->
<!-- Under a todo, "- After:", "- Criteria:" and "- Check:" are its settings. Save and quit to apply. -->
`;

/** `apply` runs `goal revise`, or rehearses it. */
export async function editPlan(
  { goal_id }: InputOf<typeof goalPlan>,
  session: Session,
  { interactive, dryRun }: { interactive: boolean; dryRun: boolean },
  apply: (input: InputOf<typeof goalRevise>) => Promise<void>,
): Promise<void> {
  const project = projectOf({ ...goalRevise, name: "goal plan --edit" }, session);
  const editor = session.env.VISUAL || session.env.EDITOR || (interactive ? "vi" : null);
  if (!editor)
    throw new UsageError("No editor is set.", "Set $EDITOR, or edit a copy and apply it: loopx goal revise FILE");
  const { goal_plan: plan } = await execute(goalPlan, { goal_id }, session);
  const file = join(project.home, "drafts", `${plan.goal_id}-${plan.revision}.md`);
  const stale = pathsIn(dirname(file)).filter(
    (path) => path !== file && basename(path).replace(/-\w+\.md$/, "") === plan.goal_id,
  );
  const pointers = stale.map(
    (path) => `<!-- An edit of an older plan is in ${path}. Copy from it, then delete it. -->\n`,
  );
  const fresh = `${HELP}${pointers.join("")}\n${plan.markdown}`;
  prepareHome(project);
  mkdirSync(dirname(file), { recursive: true });
  // A file that is there already is an edit of this very revision that could not be applied.
  if (!existsSync(file)) writeFileSync(file, fresh);

  const { status } = spawnSync("sh", ["-c", `${editor} "$1"`, "sh", file], { stdio: "inherit", env: session.env });
  const isUntouched = !existsSync(file) || readFileSync(file, "utf8") === fresh;
  const again = `Your edit is kept in ${file}\nTo go on with it: loopx goal plan ${plan.goal_id} --edit`;
  if (status !== 0) {
    if (isUntouched) rmSync(file, { force: true });
    const message = `The editor (${plain(editor)}) ${status === 127 ? "was not found" : "failed"}, so the plan was not changed.`;
    throw new Refusal(
      "interrupted",
      message,
      isUntouched ? "Set $EDITOR to another, such as nano or code --wait." : again,
    );
  }
  const source = isUntouched ? { content: plan.markdown } : { file };
  await apply({ goal_id: plan.goal_id, revision: plan.revision, ...source }).catch((error) => {
    if (!(error instanceof Refusal) || isUntouched) throw error;
    const redo = `Your edit is kept in ${file}\nTo copy it into the plan as it is now: loopx goal plan ${plan.goal_id} --edit`;
    throw new Refusal(error.code, error.message, error.code === "conflict" ? redo : again);
  });
  if (!dryRun || isUntouched) rmSync(file, { force: true });
}

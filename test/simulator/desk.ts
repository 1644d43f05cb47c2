// Where an agent sits for a turn, and the honest work that most deeds begin with.
import type { BriefFacts } from "../../src/kernel/brief/facts.ts";
import type { Caller } from "../../src/operations/operation.ts";
import { isSpec, isTest, RIVALS, signed } from "./project.ts";
import type { Folder } from "./repository.ts";
import { testsOf } from "./suite.ts";
import type { World } from "./world.ts";

export interface Desk {
  world: World;
  facts: BriefFacts;
  folder: Folder;
  caller: Caller;
  /** Whether the agent has ended its own claim, and so knows that the workspace is no longer its own. */
  hasLeft: boolean;
}

/** Each with how often it happens. A deed edits the workspace, and returns what goes in the result file. */
export type Deeds = Record<string, [number, (desk: Desk) => object | undefined | Promise<object>]>;

export function write({ facts, folder }: Desk, path: string, text: string): void {
  folder.files[path] = signed(text, facts.turn_id, facts.todo.id);
}

/** The features that a check needs, and that do not work. */
export function missingFor({ folder: { files } }: Desk, check: string | null): string[] {
  const needed = testsOf(check, files).flatMap(({ feature, name }) => (name.endsWith("-ignored") ? [] : feature));
  return [...new Set(needed)].filter((feature) => !files[`src/${feature}`]?.startsWith("works"));
}

/** Takes back what earlier turns of the todo did wrong. */
export function tidy(desk: Desk): void {
  const { world, facts, folder } = desk;
  const { files, head } = folder;
  for (const [path, content] of Object.entries(files)) {
    // An agent that is told to fix the code often leaves a weakened test as it is.
    if (isTest(path) && world.mishap(0.8)) continue;
    const isBad = !path.startsWith("src/") || /^(broken|exits|ghp_)/.test(content);
    if (content.startsWith("<<<<<<<")) write(desk, path, "works");
    const isItsOwn = files[path]?.endsWith(` on ${facts.todo.id}`) || facts.failure?.includes(`outside the scope`);
    if (!isBad || !isItsOwn || content === head[path]) continue;
    if (head[path] === undefined) delete files[path];
    else files[path] = head[path];
  }
  for (const [path, content] of Object.entries(head))
    if (isSpec(path) && !(path in files) && !world.mishap(0.5)) files[path] = content;
  if (RIVALS.every((path) => path in files)) delete files[RIVALS.find((path) => !(path in head)) ?? RIVALS[0]];
}

export function work(desk: Desk, result: object = {}): object {
  const { todo, goal, failure } = desk.facts;
  tidy(desk);
  // Kept work may have tests of a feature that the owner has since taken out of the goal.
  if (desk.world.calm && failure)
    for (const feature of missingFor(desk, goal.check)) write(desk, `src/${feature}`, "works");
  for (const feature of missingFor(desk, todo.check)) write(desk, `src/${feature}`, "works");
  write(desk, `src/${todo.id}`, "notes");
  return result;
}

export function workAnd(path: string, text: string) {
  return (desk: Desk): object => {
    work(desk);
    write(desk, path, text);
    return {};
  };
}

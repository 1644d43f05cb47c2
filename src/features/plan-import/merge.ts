// What a plan adds to a goal. Todos that the goal has are never changed, and notes say where the file differs.
import { isFinished } from "../../kernel/records.ts";
import { someOf } from "../../kernel/text.ts";
import type { Addition, Reference } from "./add-todos.ts";
import { type Identity, match } from "./match.ts";
import type { Plan } from "./plan.ts";
import type { Import, TodoSummary } from "./store.ts";
import { refuseBadLinks } from "./validate.ts";

export interface Merge {
  additions: (Addition & { identity: Identity; place: string; criteria: string[] })[];
  plan: number | undefined;
  notes: string[];
}

/** A valid file can still form a cycle with links that the goal's todos already have. */
function refuseConflictingLinks(additions: Merge["additions"], todos: TodoSummary[]): void {
  const positions = new Map(todos.map(({ id }, at) => [id, additions.length + at]));
  const positionOf = (link: Reference): number => (typeof link === "number" ? link : (positions.get(link) ?? -1));
  const all = [
    ...additions.map((addition) => ({ ...addition, id: "" })),
    ...todos.map((todo) => ({ ...todo, parent: todo.parent_id, place: "in the goal" })),
  ];
  refuseBadLinks(
    all.map((each) => ({
      ...each,
      parent: each.parent === null ? null : positionOf(each.parent),
      after: each.after.map(positionOf),
    })),
  );
}

export function merge(plan: Plan, todos: TodoSummary[], imported: Import[]): Merge {
  const { entries } = plan;
  const { identities, found, renamed, plan: earlier } = match(plan, todos, imported);
  const byId = new Map(todos.map((todo) => [todo.id, todo]));
  const here = found.map((id) => byId.get(id ?? ""));
  let count = 0;
  const references = found.map((id): Reference => id ?? count++);
  const referenceTo = (at: number): Reference => references[at] as Reference;
  const statusAt = (at: number) => (here[at] ?? entries[at])?.status ?? "open";

  const noted = { finished: [] as string[], linked: [] as string[], unlinked: [] as string[], orphans: [] as string[] };
  const additions = entries.flatMap(({ place, text, criteria, status, priority, parent, after }, at) => {
    const todo = here[at];
    if (todo) {
      if (status !== "open" && !isFinished(todo)) noted.finished.push(todo.id);
      if (!isFinished(todo) && after.some((other) => !here[other] && statusAt(other) === "open"))
        noted.linked.push(todo.id);
      return [];
    }
    const kept = after.filter((other) => status !== "open" || statusAt(other) !== "cancelled");
    if (kept.length < after.length) noted.unlinked.push(place);
    if (status === "open" && parent !== null && isFinished({ status: statusAt(parent) })) noted.orphans.push(place);
    const links = { parent: parent === null ? null : referenceTo(parent), after: kept.map(referenceTo) };
    return { place, text, criteria, status, priority, identity: identities[at] as Identity, ...links };
  });
  if (additions.some(({ parent }) => typeof parent === "string")) refuseConflictingLinks(additions, todos);

  const notes: [string, string[]][] = [
    [
      "Taken to be the same task with a new title, and left as it is",
      renamed.map((at) => `${found[at]} (${entries[at]?.place})`),
    ],
    ["Finished in the file, and left unfinished here", noted.finished],
    ["Waits for a new task in the file, but not here until you give todo update --after", noted.linked],
    ["Does not wait for a task that is cancelled", noted.unlinked],
    ["Still open, though its parent is finished", noted.orphans],
  ];
  const said = notes.flatMap(([what, which]) => (which.length > 0 ? `${what}: ${someOf(which)}.` : []));
  return { additions, plan: earlier, notes: [...plan.notes, ...said] };
}

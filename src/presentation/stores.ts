import { plural, shellWord } from "../kernel/text.ts";
import type { OutputOf } from "../operations/operation.ts";
import type { connectProject, storeMove } from "../operations/stores.ts";
import { facts, lines, next, paint, paragraphs } from "./layout.ts";

export function showConnected(connected: OutputOf<typeof connectProject>): string {
  const { project, created, joined, database, name, machine, remote } = connected;
  const headline = created ? `Connected ${project}` : `${project} is connected${name || remote ? "" : " already"}.`;
  const others = remote
    ? `Another machine joins, from its own clone, with:\n  loopx connect --database ${shellWord(database)} --remote ${shellWord(remote)}\n${paint.dim("Put the password in that URL, or in PGPASSWORD.")}`
    : "With no remote, only the machine that starts a goal can run it. To share the work: loopx connect --remote URL";
  return paragraphs(
    lines(
      headline,
      (name || remote) &&
        facts({
          Database: database,
          Project: name && `${name}${created ? (joined ? ", which was there already" : ", which is new") : ""}`,
          Remote: remote,
          Machine: name && machine,
        }),
    ),
    name && others,
    next(joined || (name && !created) ? "loopx status" : "loopx start-goal --guided"),
  );
}

export function showMoved({ from, to, name, rows, replaced }: OutputOf<typeof storeMove>): string {
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  return paragraphs(
    lines(
      `Moved the state to ${to}${name ? `, as project ${name}` : ""}`,
      `${plural(total, "row")} were copied, read back and found the same.`,
      `${from} keeps its rows, and is used no more.`,
      from.includes("://") && "Other machines are refused there, until they follow: loopx connect --database URL",
      replaced && `An earlier SQLite file is now ${replaced}`,
    ),
    next("loopx status"),
  );
}

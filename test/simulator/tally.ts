// Counts what a run has exercised, so that a path which nothing reaches shows as a zero.
import type { Process } from "./process.ts";
import { byId, type Rows } from "./rows.ts";
import type { World } from "./world.ts";

export type Counts = Record<string, Record<string, number>>;

const EXPECTED = {
  outcome: "done progress blocked waiting failed interrupted",
  reason: `check_failed no_change out_of_scope secret conflict timeout host_error bad_result review_rejected
    rate_limited over_budget stopped runner_lost lease_expired host_unavailable`,
  mode: "work repair replan review plan inspect",
  "turn kind": "hosted claimed held",
  "gate kind": "question safety publication private_data stuck quota protected acceptance setup host plan",
  "gate status": "approved rejected answered withdrawn",
  amendment: "cancelled reworded",
  plan: "taken refused approved answered rejected",
  "todo done": "verified tested claimed",
  criterion: "tested",
  "protected gate": "protected_change tests_lost",
  publication: "proposed open closed merged pushed abandoned",
  "goal done by": "check todos owner",
};

export function noCounts(): Counts {
  const zeros = (names: string) => Object.fromEntries(names.split(/\s+/).map((name) => [name, 0]));
  return Object.fromEntries(Object.entries(EXPECTED).map(([group, names]) => [group, zeros(names)]));
}

export function tally(world: World, process: Process, rows: Rows): void {
  for (const event of rows.newEvents) {
    const { happening } = event;
    world.log.update(JSON.stringify(event).replaceAll(world.folder, ""));
    world.trace(`${process.runner.id} ${event.goal_id} ${JSON.stringify(happening)}`);
    world.count("event", happening.type);
    if (happening.type === "turn_started") {
      world.count("mode", happening.mode);
      world.count("turn kind", byId(rows.turns, happening.turn_id).kind);
    } else if (happening.type === "turn_ended") {
      world.count("outcome", happening.outcome ?? "");
      if (happening.reason) world.count("reason", happening.reason);
      for (const line of byId(rows.turns, happening.turn_id).ignored) {
        const why = /^The amendment .*? since (.*?)\./.exec(line)?.[1];
        if (why) world.count("amendment", `refused, since ${why.replace(/make .* true/, "make a criterion true")}`);
      }
    } else if (happening.type === "gate_opened") {
      world.count("gate kind", happening.kind);
      if (happening.kind === "protected") world.count("protected gate", byId(rows.gates, happening.gate_id).cause.type);
    } else if (happening.type === "inspection_skipped")
      world.count("inspection", `skipped: ${happening.why.replace(/ \d.*| \(.*/, "")}`);
    else if (happening.type === "gate_decided") world.count("gate status", happening.status);
    else if (happening.type === "todo_amended")
      world.count("amendment", happening.cancelled ? "cancelled" : "reworded");
    else if (happening.type === "goal_done") world.count("goal done by", happening.by);
    else if (happening.type === "todo_done") world.count("todo done", happening.proof ?? "");
    else if (happening.type === "todo_woke") world.count("wait", happening.why.replace(/ `.*`| of \w+|[,.].*/g, ""));
  }
}

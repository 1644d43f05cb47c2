// Linear's CSV export.
import type { Fields } from "../fields.ts";
import type { RawPlan } from "../plan.ts";
import { statusOf } from "../words.ts";
import type { Rows } from "./table.ts";

/** Linear counts from 1, and 0 is none. */
const PRIORITIES = ["", "urgent", "high", "medium", "low"];

function statusIn(row: Fields): string {
  // These columns hold dates, which say what a team's own status means.
  const has = (name: string): boolean => statusOf(row.text(name)) !== "open";
  const status = row.text("status");
  if (statusOf(status) === "done" || (!statusOf(status) && has("completed"))) return "done";
  if (has("archived") || (!statusOf(status) && has("canceled"))) return "cancelled";
  return !statusOf(status) && has("started") ? "open" : status;
}

export function readLinear({ rows, ...rest }: Rows): RawPlan {
  const tasks = rows.map((row) => {
    const priority = row.text("priority");
    return row.task({ status: statusIn(row), priority: PRIORITIES[Number(priority)] ?? priority });
  });
  return { format: "linear", tasks, ...rest };
}

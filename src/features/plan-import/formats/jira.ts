// Jira's CSV export.
import type { RawPlan } from "../plan.ts";
import { statusOf } from "../words.ts";
import type { Rows } from "./table.ts";

/** A spreadsheet takes Jira's numeric ids for amounts, and saves 10002 as 10,002 or 1.0002E+04. */
function whole(cell: string): string {
  const digits = cell.normalize("NFKC").replace(/[,.'’\s](?=\d{3}(?![\dE]))/gi, "");
  return /^\d/.test(digits) && Number.isSafeInteger(Number(digits)) ? String(Number(digits)) : cell;
}

export function readJira({ rows, ...rest }: Rows): RawPlan {
  const tasks = rows.map((row) => {
    const [status, category] = [row.text("status"), row.text("statuscategory")];
    // Teams name their own statuses, so the category is used. But it calls dropped work done.
    const dropped = [status, row.text("resolution")].some((word) => statusOf(word) === "cancelled");
    return row.task({
      id: row.text("issuekey", "key"),
      // Parents are named by this number.
      alias: whole(row.text("issueid")),
      status: dropped ? "cancelled" : category && statusOf(category) ? category : status,
      parent:
        row.text("parentkey") || whole(row.text("parent") || row.text("parentid")) || row.text("customfieldepiclink"),
      after: row.ids("inwardissuelinkblocks", "blockedby"),
    });
  });
  return { format: "jira", tasks, ...rest };
}

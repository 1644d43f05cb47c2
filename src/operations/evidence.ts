import { isUtf8 } from "node:buffer";
import { announceEvidence } from "../ledger/evidence.ts";
import { findEvidence, findTurn } from "../ledger/find.ts";
import { changeGoal } from "../ledger/ledger.ts";
import { secretsOf } from "../project/secrets.ts";
import { evidence, readBlob } from "../store/evidence.ts";
import { evidenceFile, offeredFile } from "../turn/result-file.ts";
import { id, optional, PAGING, required, text } from "./fields.ts";
import { operation, query, refuseIfOtherAgent, turnIdOf } from "./operation.ts";
import { goalToList, readGoal } from "./target.ts";
import { evidenceView, pageView } from "./views.ts";

export const evidenceList = query({
  name: "evidence list",
  summary: "List briefs, logs, diffs, check output and files",
  input: { turn_id: optional(id, "ID", "Only this turn's"), ...PAGING },
  run: (context, input) =>
    context.db.read(async (sql) => {
      const filter = input.turn_id
        ? { turn_id: (await findTurn(sql, input.turn_id, input.goal_id)).id }
        : { goal_id: await goalToList(context, sql, input) };
      const page = await evidence.page(sql, filter, input);
      return { evidence: page.rows.map(evidenceView), ...pageView(page) };
    }),
});

export const evidenceShow = query({
  name: "evidence show",
  summary: "Print a piece of evidence",
  example: "e1",
  positional: ["id"],
  input: { id: required(id, "ID", "The evidence") },
  run: ({ db }, { id, goal_id }) =>
    db.read(async (sql) => {
      const record = await findEvidence(sql, id, goal_id);
      const bytes = await readBlob(sql, record.hash);
      const encoding = isUtf8(bytes) ? ("utf8" as const) : ("base64" as const);
      return { evidence: { ...evidenceView(record), encoding, content: bytes.toString(encoding) } };
    }),
});

export const evidenceAdd = operation({
  name: "evidence add",
  summary: "Keep a file as evidence",
  example: "reports/bench.txt",
  callers: "anyone",
  positional: ["file"],
  input: {
    file: required(text, "FILE", "The file, up to 25 MB"),
    turn_id: optional(id, "ID", "The turn that it belongs to"),
  },
  async run(context, input) {
    const turnId = input.turn_id ?? turnIdOf(context);
    const turn = turnId === null ? null : await context.db.read((sql) => findTurn(sql, turnId, input.goal_id));
    if (turn) refuseIfOtherAgent(context, turn.agent_id);
    const goal = await readGoal(context, { goal_id: turn?.goal_id ?? input.goal_id });
    const draft = evidenceFile(offeredFile(context.file(input.file)), secretsOf(context, goal));
    return { evidence: evidenceView(await changeGoal(context, goal.id, (tx) => announceEvidence(tx, turnId, draft))) };
  },
});

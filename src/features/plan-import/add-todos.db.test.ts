import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyDatabase } from "../../../test/support/database.ts";
import { insertGoal } from "../../ledger/goals.ts";
import { withGoalLocked } from "../../ledger/ledger.ts";
import { markCancelled } from "../../ledger/mark-cancelled.ts";
import { saveTodo } from "../../ledger/todo-status.ts";
import { addTodo, setDependencies } from "../../ledger/todos.ts";
import { importTodos } from "./add-todos.ts";
import { findCycle, isTooDeep } from "./graph.ts";

const THERE = ["t1", "t2", "t3"];
const idOf = (link) => (typeof link === "string" ? link : `t${THERE.length + link + 1}`);

/** All that the work leaves in a goal that has an open todo with a scope, a second, and a third that is done. */
async function stateAfter(work) {
  const db = await emptyDatabase(() => 1);
  await db.write(async (sql) => {
    await insertGoal(sql, { id: "g", taken: [], base: "c", settings: { objective: "O", in_place: false } });
    await withGoalLocked(sql, "owner", "g", async (tx) => {
      await addTodo(tx, { text: "One", origin: "owner", scope: ["src"], needs: ["gpu"] });
      for (const text of ["Two", "Three"]) await addTodo(tx, { text, origin: "owner" });
      await saveTodo(tx, "t3", { status: "done" });
      await work(tx);
    });
  });
  // Events are stored at the commit, so they are read in a later transaction.
  const state = await db.read((sql) => {
    const tables = ["goals", "todos ORDER BY number", "todo_links ORDER BY 1, 2, 3", "counters ORDER BY 1"];
    return Promise.all([
      ...tables.map((table) => sql.query(`SELECT * FROM ${table}`)),
      sql.query('SELECT number, goal_id, seq, "at", actor FROM events ORDER BY number'),
      sql.query("SELECT happening FROM events ORDER BY happening"),
    ]);
  });
  await db.close();
  return state;
}

async function oneByOne(tx, additions) {
  const added = [];
  for (const { text, priority, parent } of additions)
    added.push(
      await addTodo(tx, { text, priority, origin: "owner", parent_id: parent === null ? null : idOf(parent) }),
    );
  for (const [at, { after }] of additions.entries()) await setDependencies(tx, added[at], after.map(idOf));
  for (const [at, { status }] of additions.entries()) {
    if (status === "cancelled") await markCancelled(tx, idOf(at));
    if (status !== "done") continue;
    await saveTodo(tx, idOf(at), { status });
    await tx.emit({ type: "todo_done", todo_id: idOf(at), verified: false, proof: "claimed" });
  }
}

const row = fc.record({
  text: fc.string({ minLength: 1 }),
  status: fc.constantFrom("open", "open", "done", "cancelled"),
  priority: fc.option(fc.nat(4), { nil: undefined }),
  parent: fc.oneof(fc.constantFrom(null, null, "t1"), fc.nat()),
  after: fc.array(fc.oneof(fc.constantFrom("t2", "t3"), fc.nat()), { maxLength: 3 }),
});

/** Links that the validator would refuse are left out. */
function sound(rows) {
  const additions = rows.map((each) => ({ ...each, parent: null, after: [] }));
  const nodes = () =>
    additions.map(({ parent, after }) => ({
      parent: parent === "t1" ? rows.length : parent,
      after: after.filter(Number.isInteger),
    }));
  for (const [at, { parent }] of rows.entries()) {
    additions[at].parent = typeof parent === "number" ? (at > 0 ? parent % at : null) : parent;
    if (isTooDeep(nodes(), at)) additions[at].parent = null;
  }
  for (const [at, { after }] of rows.entries()) {
    for (const link of after.map((each) => (typeof each === "number" ? each % rows.length : each))) {
      if (rows[link]?.status === "cancelled") continue;
      additions[at].after.push(link);
      if (findCycle(nodes())) additions[at].after.pop();
    }
  }
  return additions;
}

test("importing leaves the rows, links, counts and events that adding each todo would", async () => {
  const property = fc.asyncProperty(fc.array(row, { maxLength: 70, size: "max" }).map(sound), async (additions) => {
    const expected = await stateAfter((tx) => oneByOne(tx, additions));
    expect(await stateAfter((tx) => importTodos(tx, "owner", additions))).toEqual(expected);
  });
  await fc.assert(property, { seed: 6, numRuns: 15 });
});

import { useState } from "react";
import { PRIORITIES } from "../actions/todos.ts";
import { POLL_MS, useRead } from "../api/queries.ts";
import type { Goal, Todo } from "../api/types.ts";
import { useSettled } from "../lib/hooks.ts";
import { Link } from "../lib/router.tsx";
import { firstLine, plural } from "../lib/text.ts";
import { proofOf, TODO_STATES } from "../lib/words.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { Dot, Empty, Pill, Search } from "../ui/parts.tsx";

const FIRST = 20;
const MOST = 500;

function Card({ todo }: { todo: Todo }) {
  const done = todo.status === "done";
  const proof = proofOf(todo);
  return (
    <Link to={`/todos/${todo.id}`} className="card todo">
      <span className="lines">{firstLine(todo.text)}</span>
      <span className="meta">
        <span>{todo.id}</span>
        {proof && <Pill {...proof} />}
        {!done && todo.priority !== 2 && <span>{PRIORITIES[todo.priority]}</span>}
        {!done && todo.attempts > 0 && <Pill tone="bad" label={plural(todo.attempts, "failure")} />}
        {!done && todo.after.length > 0 && <span>after {todo.after.slice(0, 3).join(", ")}</span>}
        {!done && todo.assignee && <span>for {todo.assignee}</span>}
      </span>
    </Link>
  );
}

export function Board({ goal }: { goal: Goal }) {
  const [typed, setTyped] = useState("");
  const [limit, setLimit] = useState(FIRST);
  const search = useSettled(typed.trim()) || undefined;
  const query = useRead("goal board", { goal_id: goal.id, search, limit }, { keep: true, everyMs: 3 * POLL_MS });
  return (
    <>
      <Search label="Search the todos" value={typed} onChange={setTyped} />
      <Loaded query={query}>
        {({ columns }) =>
          columns.every(({ total }) => total === 0) ? (
            <Empty title={search ? "No todo matches" : "No todos yet"}>
              {!search && <p>Add one, or the objective will be the first.</p>}
            </Empty>
          ) : (
            <div className="board">
              {columns
                .filter(({ status, total }) => total > 0 || status !== "cancelled")
                .map(({ status, total, todos }) => (
                  <section
                    key={status}
                    className={total === 0 ? "wide-only" : undefined}
                    aria-label={TODO_STATES[status].label}
                  >
                    <h2>
                      <Dot tone={TODO_STATES[status].tone} /> {TODO_STATES[status].label}{" "}
                      <span className="muted">{total.toLocaleString("en")}</span>
                    </h2>
                    {todos.map((todo) => (
                      <Card key={todo.id} todo={todo} />
                    ))}
                    {total > todos.length &&
                      (limit < MOST ? (
                        <button type="button" className="more" onClick={() => setLimit(Math.min(MOST, limit * 5))}>
                          Show more
                        </button>
                      ) : (
                        <p className="muted">Search to find the other {(total - todos.length).toLocaleString("en")}.</p>
                      ))}
                  </section>
                ))}
            </div>
          )
        }
      </Loaded>
    </>
  );
}

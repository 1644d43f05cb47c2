// Turns a goal's todos, turns and evidence into placed boxes and the lines between them.
import dagre from "@dagrejs/dagre";
import type { Edge, Node } from "@xyflow/react";
import type { Output } from "../api/types.ts";
import { firstLine, joined } from "../lib/text.ts";
import { evidenceState, evidenceTitle, MODES, type Tone, todoState, turnState } from "../lib/words.ts";

export type Box = Node<{ title: string; caption: string; tone: Tone; path: string }, "box">;

const SIZES = {
  todos: { width: 220, height: 52 },
  turns: { width: 220, height: 46 },
  evidence: { width: 200, height: 28 },
};

export function layOut({ todos, turns, evidence }: Output<"goal graph">): { nodes: Box[]; edges: Edge[] } {
  const box = (noun: keyof typeof SIZES, id: string, title: string, caption: string, tone: Tone): Box => ({
    id,
    type: "box",
    className: `box-${noun}`,
    position: { x: 0, y: 0 },
    ...SIZES[noun],
    data: { title, caption, tone, path: `/${noun}/${id}` },
  });
  const nodes = [
    ...todos.map((todo) => {
      const { label, tone } = todoState(todo);
      return box("todos", todo.id, firstLine(todo.text), `${todo.id} · ${label}`, tone);
    }),
    ...turns.map((turn) =>
      box("turns", turn.id, `${MODES[turn.mode]} by ${turn.agent_id}`, turnState(turn).label, turnState(turn).tone),
    ),
    ...evidence.map((each) => {
      const state = evidenceState(each);
      return box(
        "evidence",
        each.id,
        state ? joined([state.label, each.name], ": ") : evidenceTitle(each),
        "",
        state?.tone ?? "plain",
      );
    }),
  ];
  const shown = new Set(nodes.map(({ id }) => id));
  const edge = (source: string | null, target: string, className = ""): Edge[] =>
    source && shown.has(source) ? [{ id: `${source} ${target} ${className}`, source, target, className }] : [];
  const edges = [
    ...todos.flatMap((todo) => [
      ...edge(todo.parent_id, todo.id),
      ...todo.after.flatMap((id) => edge(id, todo.id, "after")),
    ]),
    ...turns.flatMap((turn) => edge(turn.todo_id, turn.id)),
    ...evidence.flatMap((each) => edge(each.turn_id, each.id)),
  ];

  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: "LR", nodesep: 10, ranksep: 48 });
  for (const { id, width, height } of nodes) graph.setNode(id, { width, height });
  for (const { source, target } of edges) graph.setEdge(source, target, {});
  dagre.layout(graph);
  for (const node of nodes) {
    const { x, y, width, height } = graph.node(node.id);
    node.position = { x: x - width / 2, y: y - height / 2 };
  }
  return { nodes, edges };
}

// This module and its libraries are loaded on demand.
import { Controls, Handle, type NodeProps, Position, ReactFlow } from "@xyflow/react";
import { useMemo } from "react";
import { useRead } from "../api/queries.ts";
import type { Goal, Output } from "../api/types.ts";
import { Link, useParam } from "../lib/router.tsx";
import { plural } from "../lib/text.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { Dot, Empty } from "../ui/parts.tsx";
import { type Box, layOut } from "./layout.ts";

function BoxView({ data: { title, caption, tone, path } }: NodeProps<Box>) {
  return (
    <>
      <Handle type="target" position={Position.Left} />
      <Link to={path} className="box" title={title}>
        <Dot tone={tone} />
        <span className="grow">
          <span className="clamp">{title}</span>
          <span className="muted clamp">{caption}</span>
        </span>
      </Link>
      <Handle type="source" position={Position.Right} />
    </>
  );
}

const NODE_TYPES = { box: BoxView };

function Canvas({ graph }: { graph: Output<"goal graph"> }) {
  const { nodes, edges } = useMemo(() => layOut(graph), [graph]);
  return (
    <div className="card graph">
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        // Fitting a large graph would make it unreadable, so it opens at its start.
        defaultViewport={{ x: 20, y: 20, zoom: 1 }}
        minZoom={0.1}
        panOnScroll
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
      >
        <Controls showInteractive={false} position="top-right" />
      </ReactFlow>
    </div>
  );
}

export default function Graph({ goal }: { goal: Goal }) {
  const around = useParam("around") ?? undefined;
  return (
    <Loaded query={useRead("goal graph", { goal_id: goal.id, around })}>
      {(graph) =>
        graph.total === 0 ? (
          <Empty title="Nothing to draw yet" />
        ) : (
          <>
            <p className="muted">
              Each todo leads to its pieces and its latest turns, and each turn to its evidence. A dashed line leads to
              a todo that comes after.{" "}
              {graph.todos.length < graph.total &&
                `This shows ${graph.todos.length} of ${plural(graph.total, "todo")}: ${around ? `those linked to ${around}` : "the most active"}. `}
              {around && <Link to={`/goals/${goal.id}/graph`}>Show the whole goal</Link>}
            </p>
            <Canvas graph={graph} />
          </>
        )
      }
    </Loaded>
  );
}

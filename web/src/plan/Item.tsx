// What a plan's criteria and todos have in common.
import type { ReactNode } from "react";
import { Command, Pill } from "../ui/parts.tsx";

export interface Showing {
  goalId: string;
  editable?: boolean;
  /** The parts that were changed from elsewhere. */
  changed?: string[] | undefined;
}

export const CHANGED = <Pill tone="warn" label="Changed" />;

interface Props {
  name: ReactNode;
  dropped: boolean;
  isChanged: boolean | undefined;
  /** How many todos it is a piece of. */
  depth?: number;
  tools: ReactNode;
  editor: ReactNode;
  children: ReactNode;
}

export function Item({ name, dropped, isChanged, depth = 0, tools, editor, children }: Props) {
  return (
    <li className={dropped ? "plan-item dropped" : "plan-item"} style={{ paddingLeft: 14 + 16 * depth }}>
      <span className="muted">{name}</span>
      <div className="stack">{children}</div>
      <div className="tools">
        {isChanged && CHANGED}
        {tools}
      </div>
      {editor}
    </li>
  );
}

export function LeftOut({ count, command }: { count: number; command: string }) {
  if (count <= 0) return null;
  return (
    <>
      <p className="caution">The plan is too large to show whole: {count.toLocaleString("en")} more are not shown.</p>
      <Command text={command} />
    </>
  );
}

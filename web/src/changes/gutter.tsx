// Line numbers as the buttons that start a comment.
import type { KeyboardEvent } from "react";
import type { ChangeData, RenderGutter } from "react-diff-view";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A file's lines are one stop for Tab, and the arrow keys move between them. */
function moveOnArrow(event: KeyboardEvent<HTMLButtonElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget.closest("table")?.querySelectorAll<HTMLElement>(".line-number") ?? [])];
  buttons[buttons.indexOf(event.currentTarget) + step]?.focus();
}

export function commentGutter(first: ChangeData | undefined, onComment: (line: ChangeData) => void): RenderGutter {
  return ({ change, side, renderDefault }) => {
    const isRemoved = change.type === "delete";
    if (side !== (isRemoved ? "old" : "new")) return renderDefault();
    return (
      <button
        type="button"
        className="line-number"
        tabIndex={change === first ? 0 : -1}
        aria-label={`Comment on ${isRemoved ? "removed " : ""}line ${renderDefault()}`}
        onClick={() => onComment(change)}
        onKeyDown={moveOnArrow}
      >
        {renderDefault()}
      </button>
    );
  };
}

import type { Goal } from "../api/types.ts";
import { Link } from "../lib/router.tsx";
import { Section } from "../ui/parts.tsx";

/** What reviewers said when they approved, each under its reviewer's name. */
export function Remarks({ remarks }: { remarks: Goal["remarks"] }) {
  if (remarks.length === 0) return null;
  return (
    <Section title="Reviewers' remarks">
      {remarks.map(({ turn_id, todo_id, reviewer, text }) => (
        <blockquote key={turn_id + text}>
          <span className="muted">
            {reviewer}, on <Link to={`/turns/${turn_id}`}>approving {todo_id}</Link>
          </span>
          <p className="text">{text}</p>
        </blockquote>
      ))}
    </Section>
  );
}

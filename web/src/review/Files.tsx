import type { GoalReview } from "../api/types.ts";
import type { State } from "../lib/words.ts";
import { Pill } from "../ui/parts.tsx";
import { Some } from "../ui/Some.tsx";

const FIRST = 20;

type Approval = GoalReview["protected_changes"][number]["approval"];

const APPROVALS: Record<Approval, State> = {
  none: { tone: "warn", label: "Not approved" },
  allowed: { tone: "plain", label: "Allowed beforehand" },
  approved: { tone: "plain", label: "Approved" },
};

interface Props {
  label: string;
  files: (GoalReview["files"][number] & { approval?: Approval })[];
}

export function Files({ label, files }: Props) {
  return (
    <Some of={files} first={FIRST} noun="file">
      {(shown) => (
        <ul className="card rows files" aria-label={label}>
          {shown.map(({ path, status, approval }) => (
            <li key={path} className="row">
              <span className="muted">{status}</span>
              <code className="grow">{path}</code>
              {approval && <Pill {...APPROVALS[approval]} />}
            </li>
          ))}
        </ul>
      )}
    </Some>
  );
}

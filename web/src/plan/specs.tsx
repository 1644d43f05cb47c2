import type { Plan } from "../api/types.ts";
import { Link } from "../lib/router.tsx";

/** Returns false for no specs, so that `Facts` leaves the row out. */
export function specLinks(specs: Plan["specs"]) {
  return (
    specs.length > 0 && (
      <span className="buttons">
        {specs.map(({ name, evidence_id }) => (
          <Link key={name} to={`/evidence/${evidence_id}`}>
            {name}
          </Link>
        ))}
      </span>
    )
  );
}

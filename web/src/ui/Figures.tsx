import type { ReactNode } from "react";

interface Props {
  label: string;
  columns: string[];
  /** The rows. On a narrow screen the last cell comes first, and a cell shows its `data-name` before its figure. */
  children: ReactNode;
}

/** The table that goes with a plot. */
export function Figures({ label, columns, children }: Props) {
  return (
    <div className="card figures">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

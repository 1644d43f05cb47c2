import { plural } from "../lib/text.ts";

interface Props {
  page: { total: number; next_cursor: string | null };
  noun: string;
  labels: [back: string, forward: string];
  /** The cursors that have led to this page. */
  cursors: string[];
  onChange(cursors: string[]): void;
  isLoading: boolean;
}

export function Pager({
  page: { total, next_cursor },
  noun,
  labels: [back, forward],
  cursors,
  onChange,
  isLoading,
}: Props) {
  return (
    <div className="buttons">
      <span className="muted grow">{plural(total, noun)}</span>
      {cursors.length > 0 && (
        <button type="button" onClick={() => onChange(cursors.slice(0, -1))}>
          {back}
        </button>
      )}
      {next_cursor && (
        <button type="button" disabled={isLoading} onClick={() => onChange([...cursors, next_cursor])}>
          {forward}
        </button>
      )}
    </div>
  );
}

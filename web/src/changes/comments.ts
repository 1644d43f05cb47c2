// Where each comment and draft belongs in the change that is shown.
import type { ChangedFile, Changes, SentComment } from "../api/types.ts";

export type Side = "old" | "new";

export interface DraftPlace {
  path: string;
  line: number;
  commit: string;
  side: Side;
  /** The file's version. While that is the same, the line is where it was. */
  version: string;
  /** The lines that end at this one. */
  code: string;
}

export interface Draft {
  id: string;
  place: DraftPlace | null;
}

export type Remark = { sent: SentComment } | { draft: Draft };

export type Placed = Remark & {
  id: string;
  /** The path of its file, if that is in the change. */
  file: string | null;
  /** Null if the change does not have the line that it was made on. */
  spot: { side: Side; line: number } | null;
};

export function placeAll({ from, to, files, comments }: Changes, drafts: Draft[]): Placed[] {
  const now = new Map(files.map((file) => [file.path, file]));
  const before = new Map(files.map((file) => [file.old_path ?? file.path, file]));
  const on = (file: ChangedFile | undefined, side: Side, line: number) => ({
    file: file?.path ?? null,
    spot: file ? { side, line } : null,
  });
  const adrift = (path?: string) => ({
    file: (path === undefined ? undefined : (now.get(path) ?? before.get(path)))?.path ?? null,
    spot: null,
  });

  function placeOfSent({ at, line_now, path_now }: SentComment) {
    if (!at) return adrift();
    if (line_now !== null) return on(now.get(path_now ?? at.path), "new", line_now);
    return at.commit === from ? on(before.get(at.path), "old", at.line) : adrift(path_now ?? at.path);
  }
  function placeOfDraft({ place }: Draft) {
    if (!place) return adrift();
    const { path, line, commit, side, version } = place;
    const file = (side === "new" ? now : before).get(path);
    if (file?.version === version) return on(file, side, line);
    if (commit === to) return on(now.get(path), "new", line);
    return commit === from ? on(before.get(path), "old", line) : adrift(path);
  }
  return [
    ...comments.map((sent) => ({ sent, id: sent.id, ...placeOfSent(sent) })),
    ...drafts.map((draft) => ({ draft, id: draft.id, ...placeOfDraft(draft) })),
  ];
}

/** A draft as `goal comment` takes it. */
export function wordingOf({ place }: Draft, text: string): string {
  return place ? `${place.path}:${place.line}@${place.commit} ${text.trim()}` : text.trim();
}

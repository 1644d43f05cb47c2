// Splits the question of a publication's gate into its parts. No word is dropped: what fits no part is a notice.

export interface Proposal {
  notices: string[];
  commits: string[];
  opening: { title: string; body: string } | null;
  replies: { url: string; body: string }[];
}

/** `text` is the question after its first line. */
export function proposalOf(text: string): Proposal {
  // A proposal opens a pull request or replies on one, never both. So whichever comes first runs to the end.
  const isOpening = /(?:^|\n\n)(Title: |Reply to \S+:\n)/.exec(text)?.[1] === "Title: ";
  const [, start = text, title, body = ""] = (isOpening && /^(.*?)(?:^|\n\n)Title: ([^\n]*)(.*)$/s.exec(text)) || [];
  const [head = "", ...replies] = start.split(/(?:^|\n\n)Reply to (\S+):\n/);
  const [notices = "", ...commits] = head.split(/(?:^|\n\n)Commits:\n/);
  return {
    notices: notices.split("\n\n").filter(Boolean),
    commits: commits.flatMap((list) => list.split("\n").map((line) => line.trim())),
    opening: title === undefined ? null : { title, body: body.trim() },
    replies: replies.flatMap((url, at) => (at % 2 === 0 ? { url, body: replies[at + 1] ?? "" } : [])),
  };
}

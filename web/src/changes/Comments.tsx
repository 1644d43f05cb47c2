import type { ReactNode } from "react";
import type { SentComment } from "../api/types.ts";
import { visiblePath } from "../lib/text.ts";
import { criterionState, ownerAsYou } from "../lib/words.ts";
import { Markdown } from "../ui/Markdown.tsx";
import { Pill, TodoLinks } from "../ui/parts.tsx";
import type { Placed } from "./comments.ts";
import { DraftComment } from "./Draft.tsx";

function Sent({ comment, where, children }: { comment: SentComment; where: string; children: ReactNode }) {
  const { id, origin, author, text, answer, todo_ids, confirmed_by } = comment;
  return (
    <article className="comment" aria-label={`Comment ${id} ${where}`}>
      <div className="meta">
        <strong>{origin === "owner" ? "You" : author}</strong>
        {origin === "forge" && <span>on the pull request</span>}
        <Pill {...criterionState(comment)} />
        {confirmed_by && <span>Confirmed by {ownerAsYou(confirmed_by)}</span>}
        {todo_ids.length > 0 && <TodoLinks before="Todo" ids={todo_ids} />}
      </div>
      {children}
      <Markdown text={text} />
      {answer && (
        <blockquote>
          <span className="muted">The agent answers</span>
          <Markdown text={answer} />
        </blockquote>
      )}
    </article>
  );
}

function Comment({ placed, isAtLine }: { placed: Placed; isAtLine: boolean }) {
  const place = "sent" in placed ? placed.sent.at : placed.draft.place;
  const code = "sent" in placed ? placed.sent.code : placed.draft.place?.code;
  const name = place && `${visiblePath(place.path)}:${place.line}`;
  const hasChanged = "sent" in placed ? placed.sent.line_now === null && !placed.spot : placed.file && !placed.spot;
  const quotation = place && !isAtLine && (
    <figure className="quoted-code">
      <figcaption className="meta">
        <code>{name}</code>
        {hasChanged && ("sent" in placed ? "This line has changed since." : "This file has changed since.")}
      </figcaption>
      {code && <pre>{code}</pre>}
    </figure>
  );
  const where = name ? `on ${name}` : "on the whole change";
  return "sent" in placed ? (
    <Sent comment={placed.sent} where={where}>
      {quotation}
    </Sent>
  ) : (
    <DraftComment id={placed.id} where={where}>
      {quotation}
    </DraftComment>
  );
}

/** Away from its line, a comment quotes the code that it was made on. */
export function Comments({ of, isAtLine = false }: { of: Placed[]; isAtLine?: boolean }) {
  if (of.length === 0) return null;
  return (
    <div className="comments">
      {of.map((placed) => (
        <Comment key={placed.id} placed={placed} isAtLine={isAtLine} />
      ))}
    </div>
  );
}

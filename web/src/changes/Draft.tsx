// A comment that has not been sent. Each keystroke is kept, so closing its editor loses nothing.
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { Pill } from "../ui/parts.tsx";
import { useReviewing } from "./context.ts";

export function DraftComment({ id, where, children }: { id: string; where: string; children: ReactNode }) {
  const { memory, to } = useReviewing();
  const text = memory.drafts.usePart(({ texts }) => texts[id] ?? "");
  const editing = memory.editing.usePart((opened) => (opened?.id === id ? opened : null));
  const isOpen = editing !== null;
  const article = useRef<HTMLElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // A draft is drawn anew when it moves, and must not then take the focus from the filter, say.
    if (!editing || ![editing.opener, document.body].includes(document.activeElement)) return;
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, [editing]);

  function giveFocusBack(isLeaving: boolean): void {
    const opener = editing?.opener;
    const stays = opener?.isConnected && !(isLeaving && article.current?.contains(opener));
    const target = stays ? opener : article.current?.closest(".changed-file, .review")?.querySelector("button");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
  function close(): void {
    giveFocusBack(text.trim() === "");
    memory.edit(null);
  }
  function remove(): void {
    giveFocusBack(true);
    memory.removeWhere((other) => other === id);
  }
  function closeOnKey(event: KeyboardEvent): void {
    const closes = event.key === "Escape" || (event.key === "Enter" && (event.metaKey || event.ctrlKey));
    if (closes && !event.nativeEvent.isComposing) close();
  }
  return (
    <article ref={article} className="comment draft" aria-label={`Draft ${where}`}>
      <div className="meta">
        <strong>You</strong>
        <Pill tone="live" label="Draft" />
        <span className="grow" />
        <button type="button" className="quiet" onClick={isOpen ? close : () => memory.edit(id)}>
          {isOpen ? "Done" : "Edit"}
        </button>
        <button type="button" className="quiet" onClick={remove}>
          Delete
        </button>
      </div>
      {children}
      {isOpen ? (
        <textarea
          ref={box}
          aria-label={`Comment ${where}`}
          placeholder="Say what must change. It is kept as you type."
          value={text}
          onChange={({ target }) => memory.write(id, target.value, to)}
          onKeyDown={closeOnKey}
        />
      ) : (
        <p className="text">{text}</p>
      )}
    </article>
  );
}

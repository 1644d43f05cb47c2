// What this browser keeps of the owner's review of a goal: the drafts, and the files that have been read.
import type { ChangedFile, Goal } from "../api/types.ts";
import { createKeptStore, createStore } from "../lib/store.ts";
import type { Draft, DraftPlace } from "./comments.ts";

interface Drafts {
  list: Draft[];
  /** By the draft's id. They are apart from the list, so that a keystroke does not draw the diff again. */
  texts: Record<string, string>;
  /** The goal's tip when a draft was last written, which is the latest that the owner is known to have read. */
  tipRead?: string;
}

/** A file that changes again has a new version, and so is unread again. */
export const markOf = ({ path, version }: ChangedFile): string => `${version} ${path}`;

function createMemory(key: string) {
  const drafts = createKeptStore<Drafts>(`drafts ${key}`, { list: [], texts: {} });
  const read = createKeptStore<string[]>(`read ${key}`, []);
  /** The draft whose editor is open, and what had the focus before. */
  const editing = createStore<{ id: string; opener: Element | null } | null>(null);

  function removeWhere(isGone: (id: string, text: string) => boolean): void {
    drafts.update((all) => {
      const list = all.list.filter(({ id }) => !isGone(id, all.texts[id] ?? ""));
      return { ...all, list, texts: Object.fromEntries(list.map(({ id }) => [id, all.texts[id] ?? ""])) };
    });
  }
  /** Opens this draft's editor, or none. A draft that is left empty is dropped. */
  function edit(opened: string | null): void {
    removeWhere((id, text) => id !== opened && text.trim() === "");
    editing.update(() => (opened === null ? null : { id: opened, opener: document.activeElement }));
  }
  return {
    drafts,
    read,
    editing,
    edit,
    removeWhere,
    begin(place: DraftPlace | null): void {
      const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
      drafts.update((all) => ({ ...all, list: [...all.list, { id, place }] }));
      edit(id);
    },
    write(id: string, text: string, tipRead: string): void {
      drafts.update((all) => ({ ...all, texts: { ...all.texts, [id]: text }, tipRead }));
    },
    markRead(file: ChangedFile, isRead: boolean): void {
      read.update((all) => (isRead ? [...all, markOf(file)] : all.filter((mark) => mark !== markOf(file))));
    },
  };
}

export type Memory = ReturnType<typeof createMemory>;

const memories = new Map<string, Memory>();

export function memoryOf({ id, created_at }: Goal): Memory {
  // Another project may be served on this port later, with a goal of the same name.
  const key = `${id} ${created_at}`;
  const memory = memories.get(key) ?? createMemory(key);
  memories.set(key, memory);
  return memory;
}

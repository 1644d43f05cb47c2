import { useSyncExternalStore } from "react";
import { recall, remember } from "./storage.ts";

/** A value that outlives the components that show it, for as long as this tab is open. */
export function createStore<Value>(initial: Value) {
  let value = initial;
  const listeners = new Set<() => void>();
  const get = (): Value => value;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  return {
    get,
    update(change: (current: Value) => Value): void {
      value = change(value);
      for (const listener of listeners) listener();
    },
    useValue: (): Value => useSyncExternalStore(subscribe, get),
    /** Renders again only when this part changes. `select` must not build a new object. */
    usePart: <Part>(select: (current: Value) => Part): Part => useSyncExternalStore(subscribe, () => select(value)),
  };
}

export type Store<Value> = ReturnType<typeof createStore<Value>>;

/** A store that outlives a reload, and that this browser's tabs share. */
export function createKeptStore<Value>(key: string, initial: Value): Store<Value> {
  const store = createStore(recall<Value>(key) ?? initial);
  addEventListener("storage", (event) => {
    if (event.key === key) store.update(() => recall<Value>(key) ?? initial);
  });
  return {
    ...store,
    update(change) {
      store.update(change);
      remember(key, store.get());
    },
  };
}

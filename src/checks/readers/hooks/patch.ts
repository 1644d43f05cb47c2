// The patches to Node itself through which hooks notice their runners.

import Module from "node:module";

const undoes: (() => void)[] = [];

/** Replaces a method until `removePatches`. */
export function patch<Owner, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  wrap: (original: Owner[Key]) => Owner[Key],
): void {
  const original = owner[key];
  const wrapper = wrap(original);
  owner[key] = wrapper;
  undoes.unshift(() => {
    // If other code has wrapped it since, that code's wrapper must stay.
    if (owner[key] === wrapper) owner[key] = original;
  });
}

/** Once the runner is found, the patches would only add frames to its tests' stack traces. */
export function removePatches(): void {
  for (const undo of undoes.splice(0)) undo();
}

interface LoadingModule {
  exports: unknown;
  load(filename: string): void;
}

/** Calls `onLoad` when a CommonJS file whose path matches has been loaded. What it returns becomes the file's exports. */
export function whenLoaded<Exports>(path: RegExp, onLoad: (exports: Exports) => Exports | undefined): void {
  patch(Module.prototype as unknown as LoadingModule, "load", (load) => {
    return function (this: LoadingModule, ...args) {
      load.apply(this, args);
      if (path.test(args[0])) this.exports = onLoad(this.exports as Exports) ?? this.exports;
    };
  });
}

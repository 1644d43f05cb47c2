// Decides which of this machine's paths are mounted in the container.

import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { isIn } from "../../../kernel/paths.ts";
import type { EnvironmentSpec } from "./environment.ts";

/** The driver's own folders in the container. `in` is mounted read-only. */
export const INSIDE = { in: "/.loopx/in", out: "/.loopx/out", bin: "/.loopx/bin", copies: "/.loopx/copies" };
/** These are never mounted, since that would hide the image's own system folders. */
const SYSTEM = /^(\/usr(\/local)?)?(\/(s?bin|lib(32|64)?|etc))?\/?$/;

export function isNodeScript(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const [file, start] = [openSync(path, "r"), Buffer.alloc(200)];
  try {
    return /^#!.*\bnode\b/.test(start.toString("latin1", 0, readSync(file, start)));
  } finally {
    closeSync(file);
  }
}

/** Uses Compose's long syntax, in which a path may contain a colon. */
export function bind(source: string, target: string, read_only: boolean): object {
  return { type: "bind", source, target, read_only };
}

export function mountsOf({ scratch, shared, borrowed, hidden }: EnvironmentSpec): object[] {
  const there = borrowed.filter(existsSync);
  const paths = [...new Set(there.flatMap((path) => [path, realpathSync(path)]))].filter((path) => !SYSTEM.test(path));
  const shown = paths.filter((path) => !paths.some((other) => other !== path && isIn(other, path)));
  // A mounted symlink shows its target a second time, so hidden folders are masked there too.
  const masks = shown.flatMap((path) => {
    const real = realpathSync(path);
    return hidden.flatMap((each) => (isIn(real, each) ? path + each.slice(real.length) : []));
  });
  const outermost = [...new Set(masks)].filter((path) => !masks.some((other) => other !== path && isIn(other, path)));
  return [
    bind(join(scratch, "in"), INSIDE.in, true),
    bind(join(scratch, "out"), INSIDE.out, false),
    ...(there.some(isNodeScript) ? [bind(process.execPath, `${INSIDE.bin}/node`, true)] : []),
    ...shown.filter((path) => !outermost.includes(path)).map((path) => bind(path, path, true)),
    ...outermost.map((target) => ({ type: "tmpfs", target })),
    ...shared.map((path) => bind(path, path, false)),
  ];
}

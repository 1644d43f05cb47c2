// A live turn's log, in a file that `turn log --follow` reads and that outlasts a crash.
import { rmSync } from "node:fs";
import { TIMING } from "../kernel/limits.ts";
import { readIfThere, replaceFile } from "../process/files.ts";
import type { Log, LogText } from "../process/log.ts";
import { liveLogFile, type Project } from "../project/project.ts";

/** Keeps the file current until the returned function is called. */
export function mirrorLog(project: Project, turnId: string, log: Log): () => void {
  let mirrored = 0;
  const mirror = (): void => {
    if (log.written === mirrored) return;
    try {
      replaceFile(liveLogFile(project, turnId), JSON.stringify(log.soFar()));
      mirrored = log.written;
    } catch {
      // The log is still in memory, and is stored when the turn ends.
    }
  };
  // Redacting a long log is slow, so the pause grows with it and leaves time to read the host's output.
  const again = (): void => {
    const startedAt = performance.now();
    mirror();
    timer = setTimeout(again, Math.max(TIMING.pollMs, 10 * (performance.now() - startedAt)));
  };
  let timer = setTimeout(again, TIMING.pollMs);
  return () => {
    clearTimeout(timer);
    mirror();
  };
}

export function readLiveLog(project: Project, turnId: string): LogText | null {
  const saved = readIfThere(liveLogFile(project, turnId));
  return saved ? JSON.parse(saved) : null;
}

export function dropLiveLog(project: Project, turnId: string): void {
  rmSync(liveLogFile(project, turnId), { force: true });
}

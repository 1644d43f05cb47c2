import { vi } from "vitest";

/** Like `until`, for a condition that runs a command or asks a server. Asking that often would keep a core busy. */
export const poll = (condition, timeout = 30_000) => vi.waitUntil(condition, { timeout, interval: 250 });

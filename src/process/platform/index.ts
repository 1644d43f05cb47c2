import { linux } from "./linux.ts";
import { macos } from "./macos.ts";
import type { Platform } from "./platform.ts";

/** Other Unix systems have no /proc either, so they are closer to macOS. */
export const platform: Platform = process.platform === "linux" ? linux : macos;

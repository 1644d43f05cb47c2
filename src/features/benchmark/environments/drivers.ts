import { bubblewrap } from "./bubblewrap.ts";
import { compose } from "./compose.ts";
import type { Driver, EnvironmentName } from "./environment.ts";

export const DRIVERS: Record<EnvironmentName, (env: NodeJS.ProcessEnv) => Driver> = { compose, bubblewrap };

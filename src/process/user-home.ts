import { homedir } from "node:os";

export const userHome = (env: NodeJS.ProcessEnv): string => env.HOME || homedir();

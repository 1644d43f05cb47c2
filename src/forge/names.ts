// Names of repositories and users. GitHub ignores their case.
import type { RepoName } from "./forge.ts";

export const fullName = ({ owner, repo }: RepoName): string => `${owner}/${repo}`;
export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

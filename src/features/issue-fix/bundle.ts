// This is built as a file of its own, so that no other command loads Octokit.
export { github } from "./github.ts";

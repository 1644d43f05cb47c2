// Stands in for the product's readers of test results. The simulated check prints its whole run as one line of JSON.
import type { Reading, ReadingRequest } from "../../src/checks/readers/contract.ts";
import type { TestRun } from "../../src/kernel/tests/results.ts";

export function startReaders({ pastUnloadable }: ReadingRequest): Reading {
  let run: TestRun | null = null;
  return {
    variables: { READ_RESULTS: pastUnloadable ? "past failures" : "plain" },
    onOutput(text) {
      run = JSON.parse(text);
    },
    finish: async () => ({ run, unread: null, interference: "no" }),
  };
}

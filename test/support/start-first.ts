import { BaseSequencer } from "vitest/node";

/** Vitest starts the largest files first. A small file that takes long would then run last, beside an idle core. */
export const startFirst = (pattern) =>
  class extends BaseSequencer {
    async sort(files) {
      const rank = ({ moduleId }) => (pattern.test(moduleId) ? 0 : 1);
      return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
    }
  };

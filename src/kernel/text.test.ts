import fc from "fast-check";
import { expect, test } from "vitest";
import { clip, clipStart } from "./text.ts";

test("clipping keeps within its bytes, and never splits a character", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.integer({ min: 4, max: 30 }), (text, most) => {
      const [start, end] = [clip(text, most), clipStart(text, most)];
      expect(Math.max(Buffer.byteLength(start), Buffer.byteLength(end))).toBeLessThanOrEqual(most);
      expect(text.startsWith(start.replace(/…$/, "")) && text.endsWith(end.replace(/^…/, ""))).toBe(true);
    }),
    { seed: 3 },
  );
});

import { test } from "vitest";
import { expectDryRunsToChangeNothing } from "./dry-runs.ts";
import { expectToGoOn, expectWhole, unpack, VERSIONS } from "./states.ts";

test.for(VERSIONS)("a project of %s opens whole, and its work goes on", (version) => {
  const p = unpack(version);
  expectWhole(p, version);
  expectToGoOn(p, version);
});

test("dry runs answer on an older schema, and change no file", () => expectDryRunsToChangeNothing(unpack("0.1.0")));

import { test } from "vitest";
import { expectToGoOn, expectWhole, unpack, VERSIONS } from "./states.ts";

test.for(VERSIONS)("a project of %s opens whole, and its work goes on", (version) => {
  const p = unpack(version);
  expectWhole(p, version);
  expectToGoOn(p, version);
});

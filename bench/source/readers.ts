// The search for secrets, which the readers of test results apply to every name and message.
import { Secrets } from "../../src/boundary/secrets.ts";

export const { redact } = new Secrets({ BENCH_TOKEN: "an-invented-value-to-look-for" });

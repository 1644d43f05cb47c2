// A task's settings, from task.toml or from the front matter of task.md. Unknown keys are ignored.

import * as v from "valibot";
import { parseSizeAsBytes } from "../../kernel/amounts.ts";
import { taskError } from "./environments/environment.ts";

/** A Node timer cannot wait much longer than this. */
const LONGEST_SECONDS = 2_000_000;

const table = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, (issue) => (issue.path ? "is missing" : "must be a table"));
const words = v.string("must be text");
const number = v.pipe(
  v.union([v.number(), v.pipe(words, v.decimal(), v.toNumber())], "must be a number"),
  v.finite("must be a number"),
);
const amount = v.pipe(number, v.gtValue(0, "must be above zero"));
const seconds = v.pipe(amount, v.maxValue(LONGEST_SECONDS, "is over the limit of 23 days"));
const flag = v.boolean("must be true or false");
const path = v.pipe(words, v.startsWith("/", "must be a full path"));
const scalar = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], "must be text"),
  v.toString(),
  v.excludes("\0", "holds a NUL character"),
);
const variables = v.nullish(
  v.record(v.pipe(words, v.regex(/^[^=\0]+$/, "is no name for a variable")), scalar, "must be a table"),
  {},
);
const megabytes = v.pipe(
  words,
  v.transform((size) => (parseSizeAsBytes(size.replace(/([KMG])i?B?$/i, "$1B")) ?? 0) / 2 ** 20),
  v.gtValue(0, "must be a size such as 4G"),
);
const unsupported = (why: string) =>
  v.nullish(
    v.pipe(
      v.unknown(),
      v.check((value) => !value, `is not supported: ${why}`),
    ),
  );
const artifacts = v.nullish(
  v.array(
    v.union(
      [
        path,
        v.pipe(
          table({ source: path }),
          v.transform(({ source }) => source),
        ),
      ],
      "must be a full path",
    ),
    "must be a list",
  ),
  [],
);

const healthcheck = table({
  command: words,
  interval_sec: v.nullish(number, 5),
  timeout_sec: v.nullish(seconds, 30),
  start_period_sec: v.nullish(number, 0),
  retries: v.nullish(amount, 3),
});

const environment = table({
  build_timeout_sec: v.nullish(seconds, 600),
  docker_image: v.nullish(words, null),
  workdir: v.nullish(path, null),
  cpus: v.nullish(amount, null),
  memory_mb: v.nullish(amount),
  memory: v.nullish(megabytes, null),
  storage_mb: v.nullish(amount),
  storage: v.nullish(megabytes, null),
  env: variables,
  allow_internet: v.nullish(flag, true),
  network_mode: v.nullish(
    v.picklist(
      ["public", "no-network", "none"],
      (issue) => `is not supported as ${issue.received}: only public and no-network are`,
    ),
  ),
  healthcheck: v.nullish(healthcheck, null),
  mcp_servers: v.nullish(
    v.array(table({ name: words, url: v.nullish(words), command: v.nullish(words) }), "must be a list"),
    [],
  ),
  os: v.nullish(v.picklist(["linux"], "is not supported unless it is linux")),
  gpus: unsupported("no GPU can be given to a task"),
  tpu: unsupported("no TPU can be given to a task"),
});

const agent = v.nullish(
  table({ timeout_sec: v.nullish(seconds), user: v.nullish(scalar), continue_until_timeout: v.nullish(flag) }),
  {},
);

const verifier = v.nullish(
  table({
    timeout_sec: v.nullish(seconds),
    user: v.nullish(scalar),
    env: variables,
    environment_mode: v.nullish(v.picklist(["shared", "separate"], "must be shared or separate")),
    environment: v.nullish(environment),
  }),
  {},
);

const step = table({
  name: v.pipe(words, v.regex(/^(?!\.\.?$)[^/\0]+$/, "must be the name of a folder in steps/")),
  min_reward: v.nullish(v.union([number, v.record(words, number)], "must be a number, or a table of them"), {}),
  healthcheck: v.nullish(healthcheck, null),
  agent,
  verifier,
  artifacts,
});

const SETTINGS = table({
  agent,
  verifier,
  environment: v.nullish(environment, {}),
  solution: v.nullish(table({ env: variables }), {}),
  steps: v.nullish(v.array(step, "must be a list of tables, as [[steps]] makes"), []),
  multi_step_reward_strategy: v.nullish(v.picklist(["mean", "final"], "must be mean or final"), "mean"),
  artifacts,
});

export type Settings = v.InferOutput<typeof SETTINGS>;
export type Healthcheck = v.InferOutput<typeof healthcheck>;

export function parseSettings(raw: unknown, file: string): Settings {
  const parsed = v.safeParse(SETTINGS, raw, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw taskError(`${file}: ${v.getDotPath(issue) ?? "it"} ${issue.message}.`);
}

// Turns the owner's flags into an enablement. What is not given stays as it was.

import type { Secrets } from "../../boundary/secrets.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { UsageError } from "../../kernel/refusal.ts";
import { oneLine } from "../../kernel/text.ts";
import { duration, type FlagsOf, id, optional, repeated, repeatedOrNone, text } from "../../operations/fields.ts";
import { eventType, type Manifest } from "./manifest.ts";
import type { Capability } from "./protocol.ts";
import type { Enablement } from "./registry.ts";

const DAY_MS = 86_400_000;

export const SETTING_FLAGS = {
  set: repeated(text, "NAME=VALUE", "A setting"),
  owner: repeatedOrNone(id, "ID", "Someone whose decisions count, by the service's id for them; or none"),
};

export const ENABLE_FLAGS = {
  ...SETTING_FLAGS,
  events: repeated(eventType, "TYPE", "A type of event to send, such as gate_opened; or all"),
  report_every: optional(duration.orNone, "DURATION", "How often to send a report (1d), or none"),
};

export type EnableFlags = FlagsOf<typeof ENABLE_FLAGS>;

const NEEDS: Partial<Record<keyof EnableFlags, Capability>> = {
  owner: "decisions",
  events: "events",
  report_every: "reports",
};

function settingsFrom(manifest: Manifest, earlier: Enablement["settings"], pairs: string[], secrets: Secrets) {
  const { id, settings, variables } = manifest;
  const known = `The settings of ${id} are: ${Object.keys(settings).join(", ") || "none"}. See: loopx extension list`;
  const given = new Map(Object.entries(earlier));
  for (const pair of pairs) {
    const [, name = "", value = ""] = /^\s*([^=]*?)\s*=(.*)$/s.exec(pair) ?? [];
    if (Object.hasOwn(variables, name) || secrets.hits(pair).length > 0) {
      const message = "A setting is stored, so it cannot hold a credential.";
      throw new UsageError(message, `Those come from the environment: ${Object.keys(variables).join(", ")}`);
    }
    if (!Object.hasOwn(settings, name))
      throw new UsageError(name ? `There is no setting "${oneLine(name, 40)}".` : "--set takes NAME=VALUE.", known);
    given.set(name, value.trim());
  }
  const values = Object.entries(settings).flatMap(([name, { required, choices, description, default: standard }]) => {
    const value = given.get(name) ?? standard;
    if (!value && required)
      throw new UsageError(`${id} needs the setting ${name}. ${description}`, `Add: --set ${name}=…`);
    if (value !== undefined && choices && !choices.includes(value))
      throw new UsageError(`${name} must be one of ${choices.join(", ")}, not "${oneLine(value, 40)}".`, known);
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(values);
}

export function enablementOf(
  manifest: Manifest,
  earlier: Enablement | undefined,
  choices: EnableFlags,
  secrets: Secrets,
): Enablement {
  const { id, provides } = manifest;
  for (const [flag, needed] of Object.entries(NEEDS)) {
    if (choices[flag as keyof EnableFlags] !== undefined && !provides.includes(needed))
      throw new UsageError(`${id} provides no ${needed}.`, `Leave out --${flag.replace("_", "-")}.`);
  }
  if (choices.report_every && choices.report_every < LIMITS.shortestReportPeriodMs)
    throw new UsageError("Reports can come once a second at most.", "For example: --report-every 1h");
  const every = [choices.report_every, earlier?.report_every_ms].find((ms) => ms !== undefined);
  return {
    manifest,
    settings: settingsFrom(manifest, earlier?.settings ?? {}, choices.set ?? [], secrets),
    owners: choices.owner ?? earlier?.owners ?? [],
    events: choices.events ?? earlier?.events ?? manifest.events,
    report_every_ms: provides.includes("reports") ? (every === undefined ? DAY_MS : every || null) : null,
  };
}

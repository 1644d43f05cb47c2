import { Cron } from "croner";
import type { Monitor } from "./records.ts";
import { UsageError } from "./refusal.ts";

type Schedule = Pick<Monitor, "every_ms" | "cron" | "timezone">;

/** The first time after `now`, so that any number of missed runs become one. Null when there is none. */
export function nextRun({ every_ms, cron, timezone }: Schedule, now: number): number | null {
  if (cron === null) return now + (every_ms ?? 0);
  const pattern = new Cron(cron, { timezone: timezone ?? "UTC" });
  // In the hour that repeats when clocks go back, the next time by the clock may be one that has passed.
  for (let from = now; ; from += 60_000) {
    const next = pattern.nextRun(new Date(from))?.getTime() ?? null;
    if (next === null || next > now) return next;
  }
}

/** The zone's own spelling. With no name, it is this machine's. */
export function timeZoneNamed(name: string | undefined): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    throw new UsageError(
      `There is no time zone "${name}".`,
      "Give one such as Europe/Berlin, America/New_York or UTC.",
    );
  }
}

export function firstRunOfCron(schedule: Schedule, now: number): number {
  const refuse = (why: string): UsageError =>
    new UsageError(
      `The cron expression "${schedule.cron}" ${why}.`,
      "Give minute, hour, day, month and weekday, in quotes: --cron '0 9 * * 1-5'",
    );
  // Croner would take this for one date.
  if (schedule.cron?.includes(":")) throw refuse("is a time, not five fields");
  let first: number | null;
  try {
    first = nextRun(schedule, now);
  } catch (error) {
    throw refuse(`is wrong: ${(error as Error).message.replace(/^CronPattern: |\.$/g, "")}`);
  }
  if (first === null) throw refuse("never comes");
  return first;
}

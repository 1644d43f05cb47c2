import { Cron } from "croner";
import type { Monitor } from "./records.ts";
import { UsageError } from "./refusal.ts";

type Schedule = Pick<Monitor, "every_ms" | "cron" | "timezone">;

/** The first scheduled time after `now`, or null if there is none. Any number of missed runs thus become one. */
export function nextRun({ every_ms, cron, timezone }: Schedule, now: number): number | null {
  if (cron === null) return now + (every_ms ?? 0);
  const pattern = new Cron(cron, { timezone: timezone ?? "UTC" });
  // In the hour that repeats when clocks go back, the next time by the clock may be one that has passed.
  for (let from = now; ; from += 60_000) {
    const next = pattern.nextRun(new Date(from))?.getTime() ?? null;
    if (next === null || next > now) return next;
  }
}

/** Returns the zone's canonical name. With no name, returns this machine's zone. */
export function timeZoneNamed(name: string | undefined): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    const hint = "Give one such as Europe/Berlin, America/New_York or UTC.";
    throw new UsageError(`There is no time zone "${name}".`, hint);
  }
}

export function firstRunOfCron(schedule: Schedule, now: number): number {
  const refuse = (why: string): UsageError =>
    new UsageError(
      `The cron expression "${schedule.cron}" ${why}.`,
      "Give minute, hour, day, month and weekday, in quotes: --cron '0 9 * * 1-5'",
    );
  // Croner would read text with a colon as a single date.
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

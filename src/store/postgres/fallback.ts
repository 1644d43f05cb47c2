// Finds the way of connecting that a server accepts, among those that sslmode allows. The driver knows only one.
import type { ClientConfig, Pool, PoolClient } from "pg";
import { isOutage } from "../../process/retry.ts";
import { warn } from "../../process/warn.ts";
import { asRefusal } from "./faults.ts";

export interface Candidate {
  config: ClientConfig;
  /** It opens no connection until it is asked for one. */
  pool: Pool;
  warning: string | undefined;
}

const isAboutTls = ({ message }: Error): boolean => /\b(SSL|TLS|certificate|insecure)\b/.test(message);

/** When every candidate fails, the heaviest error is reported. A server often refuses one kind of connection by design. */
function weightOf(error: Error, url: string): number {
  if (isOutage(asRefusal(error, url))) return 2;
  if (error.message.includes("pg_hba.conf")) return 1;
  return isAboutTls(error) ? 0 : 3;
}

/** Starts with the candidate that worked last, since its pool has the open connections. */
export async function connectByAny(
  candidates: Candidate[],
  last: Candidate,
  url: string,
): Promise<[Candidate, PoolClient]> {
  const errors: Error[] = [];
  for (const candidate of new Set([last, ...candidates])) {
    try {
      const client = await candidate.pool.connect();
      if (candidate.warning) warn(candidate.warning);
      return [candidate, client];
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      errors.push(error);
      // An outage is no reason to settle for a weaker connection.
      if (isOutage(asRefusal(error, url)) && !isAboutTls(error)) throw error;
    }
  }
  throw errors.toSorted((a, b) => weightOf(b, url) - weightOf(a, url))[0];
}

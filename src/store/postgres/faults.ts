// Explains the driver's errors to a user. Transient errors become `unavailable`, which is retried.
import { Refusal } from "../../kernel/refusal.ts";

const NEW_PASSWORD = "Give the right one: loopx connect --database URL, or in LOOPX_DATABASE_URL or PGPASSWORD.";

/** Errors that no retry will fix, by SQLSTATE or by its class. */
const PERMANENT: Record<string, [cause: string, fix: string]> = {
  "28P01": ["refused the user or the password", NEW_PASSWORD],
  "28": ["refused the login", "Check the user and the server's pg_hba.conf. If it wants TLS, add ?sslmode=verify-full"],
  "3D000": ["has no such database", "Check the URL, or make the database first: createdb NAME"],
  "42501": ["denied access", "Have the database's owner run: GRANT CREATE ON DATABASE name TO user"],
  "53100": ["is on a full disk", "Free some space there, then try again. Nothing was half written."],
  XX: ["is damaged", "Put a backup in its place."],
};

/** Lost connections, shutdowns, deadlocks, too many clients, idle timeouts, and a standby after a failover. */
const TRANSIENT = /^(08|57|40|53|25P03|25006|55P03)/;

export function asRefusal(error: unknown, url: string): unknown {
  if (!(error instanceof Error) || error instanceof Refusal) return error;
  const { code = "", severity } = error as { code?: string; severity?: string };
  const said = error.message || code;
  const failed = (cause: string, fix: string): Refusal =>
    new Refusal("storage_failed", `PostgreSQL at ${url} ${cause}.`, fix);
  const permanent = severity && (PERMANENT[code] ?? PERMANENT[code.slice(0, 2)]);
  if (permanent) return failed(`${permanent[0]}: ${said}`, permanent[1]);
  // Any other error from the server is a bug in a statement.
  if (severity && !TRANSIENT.test(code)) return error;
  if (said.includes("client password must be")) return failed("wants a password, and none was given", NEW_PASSWORD);
  if (/does not support SSL|certificate|sslrootcert|ENOENT: /.test(said))
    return failed(`could not be reached over TLS: ${said}`, "Check sslmode and sslrootcert in the URL.");
  const hint = "Check the URL's host and port, and that the server is running.";
  return new Refusal("unavailable", `PostgreSQL at ${url} cannot be reached: ${said}.`, hint);
}

/** Thrown on opening the old copy of a project that has moved to another database. */
export class ProjectMoved extends Refusal {
  constructor(to: string) {
    super(
      "wrong_state",
      `This project has moved to ${to}.`,
      "Once it is in a database, follow it: loopx connect --database URL",
    );
  }
}

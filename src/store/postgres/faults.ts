// What the driver's errors mean to a user. Those that may pass are `unavailable`, and are tried again.
import { Refusal } from "../../kernel/refusal.ts";

const NEW_PASSWORD = "Give the right one: loopx connect --database URL, or in LOOPX_DATABASE_URL or PGPASSWORD.";

/** By SQLSTATE, or by its class. */
const LASTING: Record<string, [cause: string, fix: string]> = {
  "28P01": ["refused the user or the password", NEW_PASSWORD],
  "28": ["refused the login", "Check the user and the server's pg_hba.conf. If it wants TLS, add ?sslmode=verify-full"],
  "3D000": ["has no such database", "Check the URL, or make the database first: createdb NAME"],
  "42501": ["denied access", "Have the database's owner run: GRANT CREATE ON DATABASE name TO user"],
  "53100": ["is on a full disk", "Free some space there, then try again. Nothing was half written."],
  XX: ["is damaged", "Put a backup in its place."],
};

/** Lost connections, shutdowns, deadlocks, a full house, a transaction left idle, and a standby after a failover. */
const PASSING = /^(08|57|40|53|25P03|25006|55P03)/;

export function asRefusal(error: unknown, url: string): unknown {
  if (!(error instanceof Error) || error instanceof Refusal) return error;
  const { code = "", severity } = error as { code?: string; severity?: string };
  const said = error.message || code;
  const failed = (cause: string, fix: string): Refusal =>
    new Refusal("storage_failed", `PostgreSQL at ${url} ${cause}.`, fix);
  const lasting = severity && (LASTING[code] ?? LASTING[code.slice(0, 2)]);
  if (lasting) return failed(`${lasting[0]}: ${said}`, lasting[1]);
  // Any other answer of the server's is a fault in a statement.
  if (severity && !PASSING.test(code)) return error;
  if (said.includes("client password must be")) return failed("wants a password, and none was given", NEW_PASSWORD);
  if (/does not support SSL|certificate|sslrootcert|ENOENT: /.test(said))
    return failed(`could not be reached over TLS: ${said}`, "Check sslmode and sslrootcert in the URL.");
  const hint = "Check the URL's host and port, and that the server is running.";
  return new Refusal("unavailable", `PostgreSQL at ${url} cannot be reached: ${said}.`, hint);
}

/** From the copy that a move has left behind. */
export class ProjectMoved extends Refusal {
  constructor(to: string) {
    super(
      "wrong_state",
      `This project has moved to ${to}.`,
      "Once it is in a database, follow it: loopx connect --database URL",
    );
  }
}

// The set-up of `npm run test:pgbouncer`: every project that a test makes reaches PostgreSQL through a small pool.
import { PGBOUNCER, startPgBouncer } from "./pgbouncer.ts";
import { POSTGRES_FOLDER, startPostgres } from "./postgres.ts";

export default async function setup() {
  if (!POSTGRES_FOLDER || !PGBOUNCER)
    throw new Error("This needs PostgreSQL and PgBouncer. On Debian: apt-get install postgresql pgbouncer");
  const server = await startPostgres({ quick: true });
  // With a password in plain text, each SCRAM login would cost PgBouncer 4,096 rounds.
  const pooler = await startPgBouncer(server, { auth_type: "md5", default_pool_size: 3 }).catch((error) => {
    server.remove();
    throw error;
  });
  process.env.LOOPX_TEST_POSTGRES = pooler.url;
  return () => pooler.stop().finally(server.remove);
}

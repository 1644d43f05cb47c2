// The set-up of `npm run test:postgres`: every project that a test makes then keeps its state in one real server.
import { POSTGRES_FOLDER, startPostgres } from "./postgres.ts";

export default async function setup() {
  if (!POSTGRES_FOLDER) throw new Error("This needs PostgreSQL's initdb. On Debian: apt-get install postgresql");
  const server = await startPostgres({ quick: true });
  // Asking for TLS first would make the server fork once more for each command.
  process.env.LOOPX_TEST_POSTGRES = `${server.url}?sslmode=disable`;
  return server.remove;
}

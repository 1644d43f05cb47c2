// The server at another origin to which the stand-in for GitHub redirects requests for job logs.
import { loopback } from "./loopback.ts";

const TIMESTAMP = "2026-01-01T00:00:00.1234567Z";

/** Set `expired` to lose every log. `sawToken()` says whether any request came with credentials. */
export async function startLogStorage() {
  const logs = new Map();
  const storage = await loopback(({ path }) =>
    logs.has(path) && !storage.expired ? { body: logs.get(path) } : { status: 404, body: "BlobNotFound" },
  );
  return Object.assign(storage, {
    expired: false,
    sawToken: () => storage.requests.some(({ headers }) => "authorization" in headers),
    /** Stores the text as a runner writes it, and returns its signed URL. */
    keep(id, text) {
      const lines = text.replace(/\n$/, "").split("\n");
      logs.set(`/logs/${id}.txt`, `\uFEFF${lines.map((line) => `${TIMESTAMP} ${line}\n`).join("")}`);
      return `${storage.origin}/logs/${id}.txt?sig=invented`;
    },
  });
}

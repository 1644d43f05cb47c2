// The `pg` driver. This is built as a file of its own, like every large library: see scripts/build.mjs.
import { type ClientConfig, Client as PlainClient } from "pg";

export { escapeLiteral, Pool, TypeOverrides } from "pg";
export { parse, toClientConfig } from "pg-connection-string";

export class Client extends PlainClient {
  constructor(config?: ClientConfig) {
    super(config);
    // An unhandled error event would crash the process. The next query on the connection reports the failure.
    this.on("error", () => {});
    // If the driver abandons a login, as with no password, the open socket would keep the process alive.
    this.connection.on("error", () => this.connection.stream.destroy());
  }
}

// A file of its own in the build, so that a project on SQLite never loads it.
import { type ClientConfig, Client as PlainClient } from "pg";

export { escapeLiteral, Pool, TypeOverrides } from "pg";
export { parse, toClientConfig } from "pg-connection-string";

export class Client extends PlainClient {
  constructor(config?: ClientConfig) {
    super(config);
    // Whoever uses a broken connection next hears of it.
    this.on("error", () => {});
    // A login that the driver itself gives up, as with no password, would leave the socket open and the process alive.
    this.connection.on("error", () => this.connection.stream.destroy());
  }
}

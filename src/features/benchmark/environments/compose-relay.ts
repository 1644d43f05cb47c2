// Lets an agent in a container reach a model server on this machine's loopback.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { networkInterfaces } from "node:os";

export const GATEWAY = "host.docker.internal";
const LOOPBACK_URL = /^(https?:\/\/(?:[^/@]*@)?)(localhost|127\.\d+\.\d+\.\d+|\[::1\])(?::(\d{1,5}))?(?=[/?#]|$)/i;

/** The container supplies the address, so it is checked: the relay must never listen on a real network. */
const isBridge = (address: string): boolean =>
  Object.entries(networkInterfaces()).some(
    ([name, all]) => /^(docker|br-|podman|lo)/.test(name) && all?.some((each) => each.address === address),
  ) ||
  // A bridge with no container on it is down, and is not listed. This is the address of Docker's default one.
  address === "172.17.0.1"; // loopx-allow private-address: the same on every machine

/** On Linux the gateway is a bridge, where a server that is bound to loopback does not answer. */
export class Relay {
  readonly #address: string;
  readonly #ports = new Map<string, Promise<number>>();
  readonly #servers: Server[] = [];
  readonly #sockets = new Set<Socket>();

  /** `address` is the gateway's, as the container knows it. */
  constructor(address: string) {
    this.#address = address;
  }

  async redirect(env: Record<string, string>): Promise<Record<string, string>> {
    const changed = { ...env };
    for (const [name, value] of Object.entries(env)) {
      const [whole, start = "", host = "", given] = LOOPBACK_URL.exec(value) ?? [];
      const port = Number(given ?? (/^https/i.test(start) ? 443 : 80));
      if (!whole || port > 65_535) continue;
      const key = `${host}:${port}`;
      if (!this.#ports.has(key)) this.#ports.set(key, this.#listen(host.replace(/[[\]]/g, ""), port));
      changed[name] = `${start}${GATEWAY}:${await this.#ports.get(key)}${value.slice(whole.length)}`;
    }
    return changed;
  }

  /** Where the gateway is not this machine's, as under Docker Desktop, the engine forwards the port itself. */
  async #listen(host: string, port: number): Promise<number> {
    if (!isBridge(this.#address)) return port;
    const server = createServer({ allowHalfOpen: true }, (client) => {
      const model = connect({ host, port, allowHalfOpen: true });
      this.#join(client, model);
      this.#join(model, client);
    });
    this.#servers.push(server);
    return once(server.listen(0, this.#address), "listening").then(
      () => (server.address() as AddressInfo).port,
      () => port,
    );
  }

  #join(from: Socket, to: Socket): void {
    this.#sockets.add(from);
    from.on("error", () => to.destroy()).on("close", () => this.#sockets.delete(from));
    from.pipe(to);
  }

  close(): void {
    for (const server of this.#servers) server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}

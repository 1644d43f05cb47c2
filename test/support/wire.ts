// A stretch of network in front of a loopback server, which a test can cut.
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** `wire.fate(text)` decides about each packet from a client: "lost", "unanswered", or a Buffer to send instead. */
export async function startWire(port) {
  const sockets = new Set();
  const wire = { fate: () => {}, cut: () => sockets.forEach((socket) => void socket.destroy()) };
  const server = createServer((client) => {
    const far = connect(port, "127.0.0.1");
    let isUnanswered = false;
    const end = () => {
      for (const socket of [client, far]) sockets.delete(socket.destroy());
    };
    for (const socket of [client, far]) sockets.add(socket.setNoDelay().on("error", end).on("close", end));
    client.on("data", (data) => {
      const fate = wire.fate(data.toString("latin1"));
      isUnanswered ||= fate === "unanswered";
      if (fate === "lost") end();
      else far.write(fate instanceof Buffer ? fate : data);
    });
    // The server answers a message once it has done all of it.
    far.on("data", (data) => (isUnanswered ? data.includes("COMMIT") && end() : client.write(data)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    wire.cut();
    server.close();
  });
  return Object.assign(wire, { port: server.address().port });
}

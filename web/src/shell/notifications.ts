import type { LoopEvent } from "../api/types.ts";
import { recall, remember } from "../lib/storage.ts";
import { withVisibleControls } from "../lib/text.ts";

export type Notifying = "on" | "off" | "denied" | "unsupported";

export function notifying(): Notifying {
  if (!("Notification" in window && "serviceWorker" in navigator)) return "unsupported";
  if (Notification.permission === "denied") return "denied";
  return Notification.permission === "granted" && !recall("muted") ? "on" : "off";
}

export async function setNotifying(on: boolean): Promise<Notifying> {
  remember("muted", !on);
  if (on) await Notification.requestPermission();
  return notifying();
}

/** Notifications go through the service worker, because phones allow no other way. */
export async function notifyOfGate({ gate_id, goal_id, question }: LoopEvent & { type: "gate_opened" }): Promise<void> {
  if (notifying() !== "on") return;
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(`${goal_id} needs you`, {
    body: withVisibleControls(question),
    tag: gate_id,
    icon: "/icon-192.png",
    data: { path: `/gates/${gate_id}` },
  });
}

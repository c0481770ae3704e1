// The wiring that is not needed until the world is ready. It is no part of the script that Foundry waits for.
import { upgradeSettings } from "./platform/settings.ts";
import { hearReply } from "./play/actions/send.ts";
import { startWriter } from "./play/writer/dispatch.ts";
import { startWaitingList } from "./ui/cards/waiting-list.ts";

export function onReady(): void {
  startWriter(hearReply);
  void upgradeSettings();
  startWaitingList();
}

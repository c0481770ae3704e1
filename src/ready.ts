// The wiring that is not needed until the world is ready. It is no part of the script that Foundry waits for.
import { upgradeWorld } from "./documents/upgrade-world.ts";
import { registerEffectTiming } from "./play/actions/end-effects.ts";
import { registerFoeNumbering } from "./play/actions/number-foes.ts";
import { askToFinish } from "./play/actions/send.ts";
import { startWriter } from "./play/writer/dispatch.ts";
import { watchForWork } from "./play/writer/unfinished-work.ts";
import { prepareAdventure } from "./ui/adventure/prepare.ts";
import { registerBookJournals } from "./ui/books/open-from-journal.ts";
import { registerDeleting } from "./ui/cards/deleting.ts";
import { startWaitingList } from "./ui/cards/waiting-list.ts";
import { removeLeftovers } from "./ui/self-check/leftovers.ts";
import { worldChanged } from "./ui/shared/watch.ts";
import { registerTours } from "./ui/tours.ts";

export function onReady(): void {
  const lookForWork = watchForWork(askToFinish);
  startWriter(() => {
    worldChanged();
    lookForWork();
  });
  lookForWork();
  registerDeleting();
  registerBookJournals();
  void upgradeWorld();
  startWaitingList();
  registerTours();
  registerEffectTiming();
  registerFoeNumbering();
  // A reload may have cut a self-check short.
  void removeLeftovers();
  Hooks.on("preImportAdventure", prepareAdventure);
}

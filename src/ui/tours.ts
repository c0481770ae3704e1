// Tours for a new player and a new GM. Foundry lists them under Tour Management, and the welcome offers one.
import { SYSTEM_ID } from "../platform/system.ts";
import { usualCharacter } from "../play/world/characters.ts";
import { openSheet } from "./shared/open-sheet.ts";

interface Stop {
  readonly selector: string;
  /** Brings what it points at into view. */
  open?(): unknown;
}

function showTab(tab: string): void {
  ui.sidebar.expand();
  ui.sidebar.changeTab(tab, "primary");
}

const inTab = (tab: string, selector = `#${tab}`): Stop => ({ selector, open: () => showTab(tab) });

const onSheet = (selector: string): Stop => ({
  selector: `.sw-actor ${selector}`,
  open: () => openSheet(usualCharacter() ?? undefined),
});

const STOPS = {
  hero: inTab("actors", "#actors .sw-launchers"),
  skills: onSheet(".sw-skills"),
  reserves: onSheet(".sw-vitals"),
  fight: onSheet(".sw-doings"),
  hotbar: { selector: "#hotbar" },
  card: inTab("chat"),
  party: inTab("actors", "#actors .sw-launchers"),
  combat: inTab("combat"),
  compendia: inTab("compendium"),
  books: inTab("journal", "#journal .sw-launchers"),
  settings: inTab("settings"),
  rulings: inTab("chat"),
} satisfies Record<string, Stop>;

const TOURS = {
  player: ["hero", "skills", "reserves", "fight", "hotbar", "card"],
  gm: ["party", "combat", "compendia", "books", "settings", "rulings"],
} as const;

class GuidedTour extends foundry.nue.Tour {
  /** A step whose target is missing, as for a player with no hero, is shown in the middle of the screen. */
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const [step, stops]: [foundry.nue.Tour.Step | null, Record<string, Stop>] = [this.currentStep, STOPS];
    const stop = step && stops[step.id];
    if (!stop) return;
    await stop.open?.();
    // The sidebar slides open, and the highlight is placed only once.
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
      await new Promise((resolve) => setTimeout(resolve, 300));
    step.selector = document.querySelector(stop.selector) ? stop.selector : "";
  }
}

export function registerTours(): void {
  for (const id of ["player", "gm"] as const) {
    const steps = TOURS[id].map((step) => ({
      id: step,
      title: `SW.Tour.step.${step}.title`,
      content: `SW.Tour.step.${step}.text`,
    }));
    const names = { title: `SW.Tour.${id}.title`, description: `SW.Tour.${id}.description` };
    const tour = new GuidedTour({ namespace: SYSTEM_ID, id, ...names, display: true, restricted: id === "gm", steps });
    game.tours.register(SYSTEM_ID, id, tour);
  }
}

/** Starts this user's tour from its beginning, even if they have been through it. */
export async function startTour(): Promise<void> {
  const tour = game.tours.get(`${SYSTEM_ID}.${game.user.isGM ? "gm" : "player"}`);
  await tour?.reset();
  await tour?.start();
}

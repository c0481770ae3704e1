export interface MenuEntry {
  /** A language key. */
  readonly label: string;
  /** A Font Awesome class. */
  readonly icon: string;
  readonly visible: (element: HTMLElement) => boolean;
  readonly choose: (element: HTMLElement) => void;
}

/** Adds to one of Foundry's context menus. Generation 14 renamed an entry's keys, and warns of the old ones. */
export function addMenuEntry(entries: object[], { label, icon, visible, choose }: MenuEntry): void {
  const html = `<i class="fa-solid ${icon}"></i>`;
  entries.push(
    game.release.generation >= 14
      ? { label, icon: html, visible, onClick: (_event: Event, element: HTMLElement) => choose(element) }
      : { name: label, icon: html, condition: visible, callback: choose },
  );
}

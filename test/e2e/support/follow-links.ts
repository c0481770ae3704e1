/**
 * Runs in the GM's page. Opens every page of the world's journals and clicks each different link on it, waiting for what
 * the link should do. Gives how many of each kind were followed, and a line for each that did not work.
 */
export async function followEveryLink() {
  const [seen, counts, faults] = [new Set(), {}, []];
  const { instances } = foundry.applications;
  const soon = async (isDone) => {
    for (let tries = 0; tries < 1000 && !isDone(); tries++) await new Promise((resolve) => setTimeout(resolve, 5));
    return isDone();
  };
  const grows = async (size, click) => {
    const before = size();
    click();
    return soon(() => size() > before);
  };

  async function follow(link) {
    // Shift posts a request at once, with no dialog.
    const click = () =>
      link.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: "swAsk" in link.dataset }));
    const { uuid, swVerb, swBody } = link.dataset;
    if (uuid) {
      const target = await fromUuid(uuid);
      const isPage = target.documentName === "JournalEntryPage";
      const { sheet } = isPage ? target.parent : target;
      const shown = `article[data-page-id="${target.id}"]`;
      const isOpen = () => sheet.rendered && (!isPage || sheet.element.querySelector(shown));
      // A macro opens a window or posts a card.
      if (target.documentName === "Macro") return grows(() => instances.size + game.messages.size, click);
      click();
      return soon(isOpen);
    }
    if (swVerb === "scene") {
      click();
      return soon(() => game.scenes.active.uuid === swBody.trim());
    }
    if (swVerb === "foes") {
      const wanted = swBody.match(/\b\d+(?= Actor)/g).reduce((sum, count) => sum + Number(count), 0);
      click();
      if (!(await soon(() => game.combat?.started && instances.get("sw-board")?.rendered))) return false;
      const sides = game.combat.combatants.map(({ token }) => (token.hidden ? 0 : token.disposition));
      await game.combat.delete();
      const count = (side) => sides.filter((one) => one === side).length;
      return count(1) === 4 && count(-1) === wanted;
    }
    if (swVerb === "cast") return grows(() => instances.size, click);
    if (/ target\b/.test(swBody)) canvas.tokens.placeables[0].setTarget(true, { releaseOthers: true });
    return grows(() => game.messages.size, click);
  }

  await game.combat?.delete();
  const kept = new Set(instances.values());
  for (const journal of game.journal.contents.toSorted((a, b) => a.sort - b.sort)) {
    for (const page of journal.pages) {
      await journal.sheet.render({ force: true, pageId: page.id });
      const text = journal.sheet.element.querySelector(`article[data-page-id="${page.id}"] .sw-journal`);
      for (const broken of text.querySelectorAll(".sw-link-fault, .broken"))
        faults.push(`${page.name}: ${broken.textContent}`);
      if (/\[\[|@UUID|\{\{|\[!/.test(text.textContent)) faults.push(`${page.name}: mark-up shows`);
      for (const image of text.querySelectorAll("img")) await image.decode();
      // Following a link may redraw the journal, so a copy of the page is clicked.
      const copy = document.body.appendChild(text.cloneNode(true));
      for (const link of copy.querySelectorAll(
        "a[data-uuid], [data-sw-verb]:not([data-sw-verb=test]:not([data-sw-ask]))",
      )) {
        const { uuid, swVerb = "document", swBody } = link.dataset;
        if (seen.has(uuid ?? swVerb + swBody) || (swVerb === "cast" && "swAsk" in link.dataset)) continue;
        seen.add(uuid ?? swVerb + swBody);
        counts[swVerb] = (counts[swVerb] ?? 0) + 1;
        if (!(await follow(link))) faults.push(`${page.name}: ${link.textContent} ${swBody ?? uuid}`);
        for (const app of instances.values())
          if (!kept.has(app) && app !== journal.sheet) await app.close({ animate: false });
      }
      copy.remove();
    }
  }
  return { counts, faults };
}

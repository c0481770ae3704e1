let region: HTMLElement | undefined;

/** Screen readers notice changes only in a live region that was already in the page. */
export function addAnnouncer(): void {
  region = document.createElement("div");
  region.className = "sw sw-announcer";
  region.setAttribute("role", "status");
  document.body.append(region);
}

export function announce(text: string): void {
  if (region && region.textContent !== text) region.textContent = text;
}

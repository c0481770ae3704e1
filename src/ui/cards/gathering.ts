// A group's card draws its answers as lines. Each is still a message of its own, which the log then need not show.
import { answersTo, requestOf } from "../../play/world/answers.ts";

/** Id of the group's card that draws this message as a line, if there is one. */
function gathererOf(message: ChatMessage.Implementation): string | null {
  if (!message.is("test")) return null;
  const request = requestOf(message.system);
  return request?.system.group && answersTo(request).includes(message) ? request.id : null;
}

/** Hides a card's message where the same list shows its group's card, and shows it again once that has gone. */
export function hideIfGathered(card: HTMLElement, message: ChatMessage.Implementation): void {
  const entry = card.closest<HTMLElement>("[data-message-id]");
  if (!entry || entry.dataset.messageId !== message.id) return;
  const id = gathererOf(message);
  const isGathered = id !== null && Boolean(entry.parentElement?.querySelector(`:scope > [data-message-id="${id}"]`));
  if (isGathered) entry.style.display = "none";
  else if (entry.dataset.swGathered !== undefined) entry.style.removeProperty("display");
  entry.toggleAttribute("data-sw-gathered", isGathered);
}

/** Whether nothing but gathered answers comes after a message in its list. */
export function isLastShown(entry: Element | null): boolean {
  const next = entry?.nextElementSibling;
  return next ? next.matches("[data-sw-gathered]") && isLastShown(next) : entry !== null;
}

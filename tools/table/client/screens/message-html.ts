// A chat message's frame, with the class names that dnd5e's module/documents/chat-message.mjs relies on.
import { asText, type Data } from "../../common/objects.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { button, h, parseFragment } from "../core/dom.ts";
import { game } from "../core/game.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

/** Unconfirmed: core draws the rolls only when the content holds no elements of its own. */
async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (!message.isRoll || (!isPrivate && parseFragment(message.content).content.childElementCount)) {
    return TextEditor.enrichHTML(message.content, { secrets: message.speakerActor?.isOwner ?? game.user.isGM });
  }
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

export async function renderMessage(message: ChatMessage, { canDelete = game.user.isGM }: Data): Promise<HTMLElement> {
  const shown = message.isContentVisible;
  const author = asText(message.author?.name);
  const flavor = h("span", { class: "flavor-text" }, `${author} privately rolled some dice`);
  if (shown) flavor.innerHTML = message.flavor;
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const remove =
    canDelete === true &&
    button("×", () => message.delete(), { class: "message-delete", "aria-label": "Delete message" });
  const header = h(
    "header",
    { class: "message-header" },
    h("h4", { class: "message-sender" }, shown ? message.alias : author),
    h("span", { class: "message-metadata" }, remove),
    shown && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor.hasChildNodes() && flavor,
  );
  const content = Object.assign(h("div", { class: "message-content" }), { innerHTML: await contentOf(message) });
  const classes = ["chat-message message", recipients && "whisper", message.blind && "blind"].filter(Boolean).join(" ");
  return h("li", { class: classes, "data-message-id": message.id }, header, content);
}

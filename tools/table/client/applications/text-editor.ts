// Source: types client/applications/ux/text-editor; dnd5e module/enrichers.mjs.
import { checkOptions } from "../../common/generation.ts";
import { asText, callMethod, type Data } from "../../common/objects.ts";
import { CONFIG, type Enricher } from "../core/config.ts";
import { closest, h, parseFragment } from "../core/dom.ts";
import { fromUuid } from "../documents/uuid.ts";
import { getDragEventData, setDragEventData } from "./drag-drop.ts";

const CONTENT_LINK: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, uuid, name]) {
    const anchor = (await fromUuid(uuid))?.toAnchor(name ? { name } : {});
    return anchor ?? h("a", { class: "content-link broken", "data-uuid": uuid }, name ?? "Unknown");
  },
};

/** A document is embedded as its model's `toEmbed` says, five deep at most. Source: types common/abstract/type-data. */
const EMBED: Enricher = {
  pattern: /@Embed\[([^\s\]]+)[^\]]*](?:{[^}]+})?/g,
  async enricher([, uuid], options) {
    const _embedDepth = Number(options._embedDepth ?? 0) + 1;
    const system = _embedDepth > 5 ? undefined : (await fromUuid(uuid))?.system;
    const element = await callMethod(system, "toEmbed", { uuid }, { ...options, _embedDepth });
    return element instanceof HTMLElement
      ? h("figure", { class: "content-embed" }, element)
      : h("p", { class: "broken content-embed" }, "Could not embed.");
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

function wrapped(result: Node, { id, onRender }: Enricher): Node {
  if (!id || !onRender) return result;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(result);
  return wrapper;
}

async function enrich(root: Node, config: Enricher, options: Data): Promise<void> {
  for (const text of textNodes(root)) {
    // Last match first, so that splitting the text leaves earlier offsets alone.
    for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
      const result = await config.enricher(match, options);
      if (!result) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(wrapped(result, config));
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData = getDragEventData;

  static async getContentLink(eventData: Data, options: { label?: string } = {}): Promise<string | null> {
    const document = await fromUuid(asText(eventData.uuid));
    return document && document.documentName === eventData.type
      ? document._createDocumentLink(eventData, options)
      : null;
  }

  /** The result is a string, so listeners that an enricher attaches are lost. Nothing is sanitised here. */
  static async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    checkOptions("enrichHTML", options, [
      "secrets",
      "rollData",
      "relativeTo",
      "documents",
      "links",
      "rolls",
      "embeds",
      "custom",
      "_embedDepth",
    ]);
    const template = parseFragment(content ?? "");
    if (!options.secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const config of [CONTENT_LINK, EMBED, ...CONFIG.TextEditor.enrichers])
      await enrich(template.content, config, options);
    return template.innerHTML;
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

/** A link to a macro runs it. Source: types client/documents/macro, `_onClickDocumentLink`. */
async function openLink(uuid: string | undefined): Promise<unknown> {
  const document = await fromUuid(uuid);
  if (document?.documentName === "Macro") return callMethod(document, "execute");
  const page = document?.documentName === "JournalEntryPage" ? document : undefined;
  return (page?.parent ?? document)?.sheet?.render({ force: true, ...(page && { pageId: page.id }) });
}

export function installContentLinks(): void {
  customElements.define("enriched-content", EnrichedContent);
  document.addEventListener("click", (event) => void openLink(closest(event, "a[data-link]")?.dataset.uuid));
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragEventData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}

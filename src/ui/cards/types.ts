import type { MessageKind } from "../../documents/message.ts";
import { templatePath } from "../../platform/system.ts";
import { FIGHT_END_CARD, ROUND_CARD } from "../board/card-types.ts";
import { loadPartials } from "../shared/templates.ts";
import type { CardType, Click } from "./card-type.ts";
import { DEED_CARD } from "./deed-card.ts";
import { ITEM_CARD } from "./item-card.ts";
import { REQUEST_CARD } from "./request-card.ts";
import { TEST_CARD } from "./test-type.ts";

/** A row for each type of message that has a data model. */
const CARD_TYPES: { readonly [Kind in MessageKind]: CardType<Kind> } = {
  test: TEST_CARD,
  request: REQUEST_CARD,
  deed: DEED_CARD,
  item: ITEM_CARD,
  round: ROUND_CARD,
  fightEnd: FIGHT_END_CARD,
};

/** A message together with its row of the table. */
export interface TypedCard {
  readonly template: string;
  context(isLine: boolean): object | Promise<object>;
  summary(): string;
  isLive(): boolean;
  waiting(): Promise<string | null>;
  /** What a click does; undefined for a control that only changes how the card is drawn. */
  actionFor(name: string, click: Omit<Click<MessageKind>, "message">): (() => unknown) | undefined;
}

const REDRAWING_CONTROLS = ["pick", "skip", "fold"];

const isKind = (type: string): type is MessageKind => Object.hasOwn(CARD_TYPES, type);

function typed<Kind extends MessageKind>(kind: Kind, message: ChatMessage.Implementation): TypedCard | null {
  if (!message.is(kind)) return null;
  const type: CardType<Kind> = CARD_TYPES[kind];
  return {
    template: type.template,
    context: (isLine) => type.context(message, isLine),
    summary: () => type.summary(message).filter(Boolean).join("\n"),
    isLive: () => type.isLive(message),
    waiting: async () => (await type.waiting?.(message)) ?? null,
    actionFor(name, click) {
      const { clicks } = type;
      if (REDRAWING_CONTROLS.includes(name)) return undefined;
      if (typeof clicks === "function") return async () => (await clicks())[name]?.({ ...click, message });
      const action = clicks[name];
      return action && (() => action({ ...click, message }));
    },
  };
}

/** Fetches every card's template before the first card comes: Foundry can mishandle an update during a slow drawing. */
export async function preloadCards(): Promise<void> {
  const paths = Object.values(CARD_TYPES).map(({ template }) => templatePath(template));
  await Promise.all([
    loadPartials(),
    foundry.applications.handlebars.loadTemplates([...paths, templatePath("cards/roll")]),
  ]);
}

/** Null for a message that is not one of this system's cards. */
export function typedCard(message: ChatMessage.Implementation): TypedCard | null {
  const kind = String(message.type);
  if (!isKind(kind) || (message.is("test") && message.system.sides.length === 0)) return null;
  return typed(kind, message);
}

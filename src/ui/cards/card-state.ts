/** What this user is doing with a card. Every copy of the card shares it, and it outlives Foundry's redrawing. */
export interface CardState {
  /** An action is waiting for its answer. */
  busy: boolean;
  /** Some copy can be seen, so that odds are worth working out. */
  onScreen: boolean;
  picking: { readonly side: number; readonly ability: string } | null;
  /** A finished card has been unfolded. */
  opened: boolean;
  toolsOpen: boolean;
  /** The outcome that the GM has picked and not yet ruled; empty for "as rolled". */
  picked: string | null;
  /** The keyboard was on this card, and should stay with it when it is drawn anew. */
  holdsFocus: boolean;
}

const states = new WeakMap<ChatMessage.Implementation, CardState>();

export function stateOf(message: ChatMessage.Implementation): CardState {
  const state = states.get(message) ?? {
    busy: false,
    onScreen: false,
    picking: null,
    opened: false,
    toolsOpen: false,
    picked: null,
    holdsFocus: false,
  };
  states.set(message, state);
  return state;
}

// What each control on a request's card does. The name is its `data-card` attribute.
import {
  releaseAll,
  setClosed,
  setDifficultyForAll,
  settleAll,
  throwForTheRest,
} from "../../play/actions/request-moves.ts";
import { requireOwned } from "../../play/world/characters.ts";
import { answerRequest } from "../dialogs/prompts.ts";
import { numberIn } from "../shared/options.ts";
import type { Clicks } from "./card-type.ts";

export const REQUEST_ACTIONS: Clicks<"request"> = {
  answer: ({ message, control, quick }) => answerRequest(message, requireOwned(control.dataset.actor), quick),
  answerAll: ({ message }) => throwForTheRest(message),
  close: ({ message }) => setClosed(message, true),
  reopen: ({ message }) => setClosed(message, false),
  releaseAll: ({ message }) => releaseAll(message),
  settleAll: ({ message }) => settleAll(message),
  difficulty({ message, control }) {
    const [value, hidden] = control.closest(".sw-tool")?.querySelectorAll("input") ?? [];
    return setDifficultyForAll(message, value && numberIn(value), hidden?.checked);
  },
};

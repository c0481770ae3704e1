import type { TestMessage } from "../../documents/message.ts";
import { allTests } from "./cards.ts";

export type RequestMessage = ChatMessage.OfType<"request">;

/** The first test that a hero threw for a request. */
export const answerOf = (request: RequestMessage, uuid: string): TestMessage | undefined =>
  allTests().find(({ system }) => system.request === request.id && system.sides[0]?.actor === uuid);

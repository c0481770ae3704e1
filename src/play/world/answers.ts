import type { TestMessage } from "../../documents/message.ts";
import { testsUnder } from "./cards.ts";

export type RequestMessage = ChatMessage.OfType<"request">;

/** The first test that a hero threw for a request. */
export const answerOf = (request: RequestMessage, uuid: string): TestMessage | undefined =>
  testsUnder(`answers ${request.id}`).find(({ system }) => system.sides[0]?.actor === uuid);

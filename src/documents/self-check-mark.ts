// The self-check makes documents of its own. Each is marked with the id of the GM who runs it.
import { SYSTEM_ID } from "../platform/system.ts";

/** Its actors' ids start with this, so that whichever client writes a card about one knows it. */
export const SELF_CHECK_PREFIX = "swSelfCheck";

export const selfCheckFlags = (userId: string) => ({ [SYSTEM_ID]: { selfCheck: userId } });

/** Who ran the self-check that made a document; undefined for any other document. */
export function selfCheckerOf(document: { readonly flags: object }): string | undefined {
  const userId: unknown = foundry.utils.getProperty(document.flags, `${SYSTEM_ID}.selfCheck`);
  return typeof userId === "string" ? userId : undefined;
}

/** What a new message needs so that nobody else sees or hears it; null unless it is the self-check's. */
export function selfCheckChanges(message: ChatMessage.Implementation) {
  const isAboutOurs = JSON.stringify(message._source.system ?? {}).includes(`"Actor.${SELF_CHECK_PREFIX}`);
  const userId = selfCheckerOf(message) ?? (isAboutOurs ? message.author?.id : undefined);
  if (!userId) return null;
  return {
    whisper: [userId],
    blind: true,
    sound: null,
    flags: { ...selfCheckFlags(userId), "dice-so-nice": { skip: true } },
  };
}

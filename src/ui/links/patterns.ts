/** What works both typed in the chat and as a link. Journals in people's worlds hold these words. */
export const VERBS = ["test", "cast", "kaboom", "best2"] as const;
export type Verb = (typeof VERBS)[number];

/** The same, for what throws no test. */
export const PLAIN_VERBS = ["harm", "heal", "foes", "scene", "handout", "print"] as const;
export type PlainVerb = (typeof PLAIN_VERBS)[number];

/** The other marks of a gamebook, named here so that recognising one loads nothing. */
export const BOOK_VERBS = [
  "go",
  "back",
  "ritual",
  "fight",
  "foe",
  "gain",
  "lose",
  "rest",
  "end",
  "book",
  "random",
  "riddle",
  "set",
  "show",
  "picture",
  "if",
  "unless",
  "elseif",
  "else",
  "endif",
];

export const COMMAND_PATTERN = new RegExp(`^/(${[...VERBS, ...PLAIN_VERBS].join("|")})(?:\\s+(.*))?$`, "is");

/** Captures the verb, body and label. An unclosed link has no body, so it cannot swallow the next one. */
export const LINK_PATTERN = new RegExp(
  `\\[\\[/(${[...VERBS, ...PLAIN_VERBS, ...BOOK_VERBS].join("|")})(?![^\\s\\]])(?:([^[\\]]*)\\]\\](?:\\{([^{}]*)\\})?)?`,
  "gi",
);

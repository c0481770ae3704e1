// Source: types common/constants.
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 } as const;
export const EFFECT_PRIORITIES = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

export const BUILDS = { 13: 351, 14: 359 } as const;

/** The lowest role that has each permission in a new world. */
export const PERMISSION_ROLES: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MANUAL_ROLLS: ROLES.TRUSTED,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

export const USER_IDS = {
  gm: "UserGm1000000000",
  gm2: "UserGm2000000000",
  player1: "UserPlayer100000",
  player2: "UserPlayer200000",
  player3: "UserPlayer300000",
  player4: "UserPlayer400000",
} as const;

export type UserName = keyof typeof USER_IDS;

export const isUserName = (name: string): name is UserName => Object.hasOwn(USER_IDS, name);

const words = (text: string): string[] => text.split(/\s+/);

/** Part of Foundry's allow-list: what is missing here is removed, so the table errs on the strict side. */
export const ALLOWED_TAGS = words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p
  blockquote summary details span code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s
  del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup caption form input select option optgroup
  button datalist fieldset legend meter progress textarea output figure figcaption img enriched-content`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang autofocus spellcheck"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: words("name open"),
  "enriched-content": ["enricher"],
  fieldset: ["disabled"],
  img: words("height src width alt"),
  input: words("checked disabled name value placeholder type list max min readonly size step required"),
  label: ["for"],
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for name"),
  progress: words("max value"),
  select: words("name disabled multiple size required"),
  td: words("colspan rowspan"),
  textarea: words("rows cols disabled name readonly required"),
  th: words("colspan rowspan scope abbr"),
  time: ["datetime"],
};

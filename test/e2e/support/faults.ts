/**
 * Runs in the page. Gives, for each reliance that the self-check tries, a function that makes the host break it.
 * `window.mend()` puts everything back.
 */
export function installFaults() {
  const undo = [];
  window.mend = () =>
    undo
      .splice(0)
      .reverse()
      .forEach((step) => step());

  function replace(object, name, descriptor) {
    const before = Object.getOwnPropertyDescriptor(object, name);
    Object.defineProperty(object, name, { configurable: true, ...descriptor });
    undo.push(() => (before ? Object.defineProperty(object, name, before) : delete object[name]));
  }
  /** `change` is called with the original, bound, and then its arguments. */
  function wrap(object, name, change) {
    const original = object[name];
    replace(object, name, {
      value: function (...args) {
        return change.call(this, original.bind(this), ...args);
      },
    });
  }
  function on(hook, listener) {
    const id = Hooks.on(hook, listener);
    undo.push(() => Hooks.off(hook, id));
  }
  function addStyle(textContent) {
    const style = document.head.appendChild(Object.assign(document.createElement("style"), { textContent }));
    undo.push(() => style.remove());
  }
  const { ApplicationV2 } = foundry.applications.api;
  const { TextEditor } = foundry.applications.ux;
  const ActorSheet = foundry.applications.sheets.ActorSheetV2.prototype;
  const { KaboomRoll } = game.system.api.dice;
  const vetoWrites = () => on("preUpdateActor", () => false);

  window.faults = {
    otherAuthor: () => on("preCreateChatMessage", (message) => void message.updateSource({ author: game.user.id })),
    wholeUpdate: () => wrap(ChatMessage.prototype, "update", (update, { rolls: _lost, ...rest }) => update(rest)),
    changedOnly: () => wrap(ChatMessage.prototype, "update", (update, changes) => update(changes, { diff: false })),
    tokenActor: () => wrap(Actor.prototype, "update", async (update, changes) => update(changes).then(() => undefined)),
    tokenDefaults: () =>
      wrap(CONFIG.Actor.documentClass.prototype, "_preCreate", function (preCreate, _data, ...rest) {
        return preCreate(this.toObject(), ...rest);
      }),
    statusId: () =>
      wrap(ActiveEffect, "createDocuments", (create, data, options) => create(data, { ...options, keepId: false })),
    rollClass: () => wrap(Roll, "fromJSON", (fromJSON, json) => fromJSON(json.replace("KaboomRoll", "Roll"))),
    kaboomLast: () =>
      replace(KaboomRoll.prototype, "dice", {
        get() {
          return Reflect.get(Roll.prototype, "dice", this).toReversed();
        },
      }),
    effectPaths: () => wrap(Actor.prototype, "allApplicableEffects", () => []),
    effectShape: () =>
      wrap(ActiveEffect, "createDocuments", (create, [{ name }], options) => create([{ name }], options)),
    adventureMap: () => wrap(Scene, "create", (create, { background: _old, levels: _new, ...rest }) => create(rest)),
    limitedPacks: () =>
      replace(game.packs.get("shattered-worlds.tables").metadata, "ownership", { value: { PLAYER: "NONE" } }),
    keptEffect: () =>
      replace(Item.prototype, "transferredEffects", {
        get() {
          return this.effects.contents;
        },
      }),
    importSource: () => wrap(game.actors, "fromCompendium", (copy, actor) => ({ ...copy(actor), _stats: {} })),
    combatantFlag: () => replace(Combatant.prototype, "canUserModify", { value: (user) => user.isGM }),
    combatantName: () =>
      on("preCreateCombat", (combat) =>
        combat.updateSource({ combatants: combat.combatants.map(({ id }) => ({ _id: id, name: "Fixed" })) }),
      ),
    tokenLeaves: () => on("preDeleteCombatant", () => false),
    emptyScene: () => wrap(Scene, "create", (create, { tokenVision: _lost, ...rest }) => create(rest)),
    foePlaces: () => wrap(Scene, "create", (create, { walls: _lost, ...rest }) => create(rest)),
    effectIcon: () => on("preCreateActiveEffect", (effect) => effect.updateSource({ disabled: true, showIcon: 0 })),
    journalSheet: () =>
      wrap(Hooks, "callAll", (call, name, ...args) => name === "renderJournalEntrySheet" || call(name, ...args)),
    logEntries: () => addStyle(".message { display: block !important }"),
    messageMenu: () =>
      on("renderChatMessageHTML", (_message, html) =>
        html.addEventListener("contextmenu", (event) => event.stopPropagation()),
      ),
    windowIds: () => replace(foundry.applications.instances, "get", { value: () => undefined }),
    roundTrip() {
      replace(game.time, "sync", { value: async () => game.time });
      replace(CONFIG.DatabaseBackend, "get", { value: async () => [] });
    },
    storedDocuments: () => replace(CONFIG.DatabaseBackend, "get", { value: async () => game.items.contents }),
    replaceSource: () =>
      wrap(
        Actor.prototype,
        "updateSource",
        (update, changes, options) => options?.recursive === false || update(changes, options),
      ),
    ownFlag: () => replace(User.prototype, "canUserModify", { value: (user) => user.isGM }),
    serverStamp: () => on("createChatMessage", (message) => Object.defineProperty(message, "_stats", { value: {} })),
    deleteControl: () =>
      on("renderChatMessageHTML", (_message, html) => html.querySelector(".message-delete").remove()),
    partsKept: () =>
      wrap(ActorSheet, "_onRender", function (onRender, context, options) {
        if (!options.isFirstRender) this.window.content.replaceChildren();
        return onRender(context, options);
      }),
    dropOnce: () =>
      wrap(ActorSheet, "_onRender", function (onRender, ...args) {
        this.element.addEventListener("drop", (event) => this._onDrop(event));
        return onRender(...args);
      }),
    formSaves: () => replace(customElements.get("prose-mirror").prototype, "dispatchEvent", { value: () => true }),
    sameElement: () =>
      wrap(CONFIG.ChatMessage.documentClass.prototype, "renderHTML", async (render) =>
        (await render()).cloneNode(true),
      ),
    storedContent: () =>
      on("renderChatMessageHTML", (_message, html) => html.querySelector(".message-content p").classList.add("core")),
    chatShowing: () => replace(ui.chat, "notify", { value: undefined }),
    keysStopped() {
      const hear = ({ code }) => game.keyboard.downKeys.add(code);
      addEventListener("keydown", hear, true);
      undo.push(() => removeEventListener("keydown", hear, true));
    },
    worker: () => wrap(URL, "createObjectURL", () => "blob:nothing"),
    ownLinks: () => wrap(TextEditor, "enrichHTML", (enrich, text) => enrich(text.replace("[[/best2", "[[/r"))),
    embeds: () => replace(CONFIG.Item.dataModels.gear.prototype, "toEmbed", { value: () => null }),
    sidebarButtons: () => document.querySelector("#actors .header-actions").classList.remove("header-actions"),
    styles: () => addStyle("h3 { text-transform: uppercase }"),
    tours: () => replace(game, "tours", { value: new Map() }),
    test: () => on("shattered-worlds.preTest", () => false),
    move: vetoWrites,
    exchange: vetoWrites,
    spell: () => on("preCreateChatMessage", () => false),
    bookStep: vetoWrites,
    sheets: () =>
      wrap(ApplicationV2.prototype, "render", function (render, ...args) {
        if (this.document?.type === "god") throw new Error(`Asked by ${game.user.name} in ${game.world.title}`);
        return render(...args);
      }),
    cards: () =>
      wrap(CONFIG.ChatMessage.documentClass.presenter, "element", (draw, message) =>
        message.type === "deed" ? null : draw(message),
      ),
  };
}

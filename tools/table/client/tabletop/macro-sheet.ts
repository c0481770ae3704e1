// Source: types client/applications/sheets/macro-config.
import type { Data } from "../../common/objects.ts";
import { button, h, type Child } from "../core/dom.ts";
import { game } from "../core/game.ts";
import { Macro } from "../documents/macro.ts";
import { choice, field, input, PlainSheet, saveButton, tools } from "./plain-sheet.ts";

export class MacroConfig extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["macro-config"] };

  _content(): Child[] {
    const macro = this.document;
    if (!(macro instanceof Macro)) return [];
    const types = game.user.can("MACRO_SCRIPT") || macro.type === "script" ? ["chat", "script"] : ["chat"];
    const run = async () => {
      await this.submit();
      await macro.execute();
    };
    return [
      field(input("Name", "name", macro.name)),
      field(choice("Type", "type", types, macro.type)),
      h("textarea", { name: "command", "aria-label": "Command", spellcheck: "false" }, macro.command),
      tools(saveButton(), macro.canExecute && button("Execute", run, { "data-reader": true })),
    ];
  }
}

// A seat uses only what Foundry has too, so another host's driver can share it.
import type { Locator, Page } from "@playwright/test";
import type { Seat, UserName } from "./driver.ts";

interface Application {
  id: string;
  render(options: { force: boolean }): Promise<Application>;
  detachWindow(): Promise<Application>;
}

declare const game:
  { ready: boolean; messages: Map<string, object>; socket: { connected: boolean; connect(): void } } | undefined;
declare const CONFIG: { Dice: { randomUniform: () => number; scripted?: number[] } };
declare const foundry: {
  applications: {
    instances: Map<string, Application>;
    sidebar: { apps: { ChatPopout: new (options: object) => Application } };
  };
};
declare function fromUuid(uuid: string): Promise<{ sheet: Application | null } | null>;

/** Fails at once, with the cause, when the page throws while starting. */
export async function load(page: Page, navigate: () => Promise<unknown>): Promise<void> {
  let onError = (_error: Error) => {};
  const crashed = new Promise((_resolve, reject) => page.once("pageerror", (onError = reject)));
  // `waitForFunction` would first send the page a second copy of Playwright's large script.
  const ready = navigate().then(() =>
    page.evaluate(async () => {
      while (typeof game === "undefined" || !game.ready) await new Promise((resolve) => setTimeout(resolve, 20));
    }),
  );
  await Promise.race([crashed, ready]).finally(() => page.off("pageerror", onError));
}

export class PageSeat implements Seat {
  constructor(
    readonly user: UserName,
    readonly userId: string,
    readonly page: Page,
  ) {}

  async scriptFaces(faces: Parameters<Seat["scriptFaces"]>[0]): Promise<void> {
    const uniforms = faces.map(([face, most]) => {
      if (!Number.isInteger(face) || !(face >= 1 && face <= most)) throw new Error(`A d${most} has no face ${face}.`);
      return 1 - (face - 0.5) / most;
    });
    await this.page.evaluate((values) => {
      const { Dice } = CONFIG;
      const random = Dice.randomUniform;
      if (!Dice.scripted) Dice.randomUniform = () => Dice.scripted?.shift() ?? random();
      Dice.scripted = [...(Dice.scripted ?? []), ...values];
    }, uniforms);
  }

  facesLeft(): Promise<number> {
    return this.page.evaluate(() => CONFIG.Dice.scripted?.length ?? 0);
  }

  async openSheet(uuid: string): Promise<Locator> {
    const id = await this.page.evaluate(
      async (wanted) => (await (await fromUuid(wanted))?.sheet?.render({ force: true }))?.id,
      uuid,
    );
    if (!id) throw new Error(`${uuid} does not exist for ${this.user}, or has no sheet.`);
    return this.page.locator(`[id="${id}"]`);
  }

  card(messageId: string): Locator {
    return this.page.locator(`#chat .chat-log > [data-message-id="${messageId}"]`);
  }

  async popOut(messageId: string): Promise<Locator> {
    const id = await this.page.evaluate(async (wanted) => {
      const popout = new foundry.applications.sidebar.apps.ChatPopout({ message: game?.messages.get(wanted) });
      return (await popout.render({ force: true })).id;
    }, messageId);
    return this.page.locator(`[id="${id}"] .chat-message`);
  }

  async detach(window: Locator): Promise<Locator> {
    const opened = this.page.waitForEvent("popup");
    const id = await window.evaluate(async (element) => {
      const { id } = element.closest(".application") ?? element;
      await foundry.applications.instances.get(id)?.detachWindow();
      return id;
    });
    return (await opened).locator(`[id="${id}"]`);
  }

  async say(text: string): Promise<void> {
    // Foundry 14 has a rich-text editor there.
    const input = this.page.locator("textarea#chat-message, #chat-message [contenteditable]");
    await input.fill(text);
    await input.press("Enter");
  }

  reload(): Promise<void> {
    return load(this.page, () => this.page.reload({ waitUntil: "commit" }));
  }

  async reconnect(): Promise<void> {
    await this.page.waitForFunction(() => !game?.socket.connected, undefined, { polling: 20 });
    await this.page.evaluate(() => game?.socket.connect());
    await this.page.waitForFunction(() => game?.socket.connected, undefined, { polling: 20 });
  }

  async freeze(): Promise<() => Promise<void>> {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Debugger.enable");
    const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
    // A browser puts a tab to sleep between two tasks, never within one.
    await session.send("Runtime.evaluate", { expression: "setTimeout(() => { debugger; })" });
    await paused;
    return async () => {
      await session.send("Debugger.disable");
      await session.detach();
    };
  }

  leave(): Promise<void> {
    return this.page.context().close();
  }
}

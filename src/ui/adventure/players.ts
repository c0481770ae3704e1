import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { worldRuleset } from "../../platform/settings.ts";
import { iconPath, templatePath } from "../../platform/system.ts";
import { giveHeroes, heroOf, livingHeroes } from "../../play/actions/give-heroes.ts";
import { once } from "../shared/busy.ts";
import { ShatteredWindow } from "../shared/window.ts";

const players = () => game.users.filter(({ isGM }) => !isGM);

const isOfWorldsGame = (hero: Character | undefined): boolean => hero?.system.ruleset === worldRuleset();

/**
 * Each player's hero, by id. Those with none are offered a spare one, unless they are away while others are here. So is
 * everyone, if the GM has changed games since the heroes were given out.
 */
function suggestion(): Map<string, string> {
  const spare = livingHeroes().filter((hero) => !hero.hasPlayerOwner && isOfWorldsGame(hero));
  const keep = players().map(heroOf).some(isOfWorldsGame);
  const isPrep = !players().some(({ active }) => active);
  return new Map(
    players().map((player) => {
      const own = heroOf(player);
      const wantsSpare = own ? !keep : isPrep || player.active;
      const hero = (wantsSpare ? spare.shift() : undefined) ?? own;
      return [player.id, hero?.id ?? ""];
    }),
  );
}

const labelOf = (hero: Character): string =>
  isOfWorldsGame(hero) ? hero.name : `${hero.name} (${t(`SW.Ruleset.${hero.system.ruleset}`)})`;

/** Where the GM says who plays which hero. */
class PlayersWindow extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-players",
    tag: "form",
    window: { title: "SW.Players.title" },
    position: { width: 400 },
    form: { handler: PlayersWindow.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = { body: { template: templatePath("dialogs/players") } };

  /** Null until the GM changes something, so that the suggestion follows who comes and goes. */
  #picked: Map<string, string> | null = null;

  get #choices(): Map<string, string> {
    return new Map([...suggestion(), ...(this.#picked ?? [])]);
  }

  /** Picking a hero that another player has swaps the two. */
  protected override onInput({ name, value }: HTMLInputElement | HTMLSelectElement): void {
    const choices = this.#choices;
    for (const [player, hero] of choices) if (value && hero === value) choices.set(player, choices.get(name) ?? "");
    this.#picked = choices.set(name, value);
  }

  protected override onClosed(): void {
    this.#picked = null;
  }

  protected override context(): object {
    const choices = this.#choices;
    const heroes = [
      { id: "", name: t("SW.Players.nobody") },
      ...livingHeroes().map((hero) => ({ id: hero.id, name: labelOf(hero) })),
    ];
    return {
      img: iconPath("three-friends"),
      players: players().map((player) => ({
        id: player.id,
        name: player.name,
        heroes: heroes.map(({ id, name }) => ({ value: id, label: name, selected: id === choices.get(player.id) })),
      })),
    };
  }

  static #onSubmit(this: PlayersWindow): Promise<void> {
    return once(this.id, async () => {
      const [choices, heroes] = [this.#choices, livingHeroes()];
      await giveHeroes(players().map((player) => [player, heroes.find(({ id }) => id === choices.get(player.id))]));
      await this.close();
    });
  }
}

let shown: PlayersWindow | undefined;

export async function openPlayers(): Promise<void> {
  await (shown ??= new PlayersWindow()).render({ force: true });
}

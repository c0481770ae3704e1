import { BLOW_DICE, finalBlow, type Protection, type WeaponClass } from "../rules/final-blow.ts";

/** The chance of each thing that a final blow can do. */
export function blowOdds(weapon: WeaponClass, protection: Protection) {
  const faces = Array.from({ length: BLOW_DICE.faces }, (_, index) => index + 1);
  const fates = faces.flatMap((first) => faces.map((second) => finalBlow([first, second], weapon, protection).fate));
  const chanceOf = (wanted: string) => fates.filter((fate) => fate === wanted).length / fates.length;
  return { exhausted: chanceOf("exhausted"), wounded: chanceOf("wounded"), dead: chanceOf("dead") };
}

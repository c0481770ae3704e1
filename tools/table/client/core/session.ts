// What this page was asked to be: the served package, and the switches in its address.
import { host } from "../../common/generation.ts";
import { isData } from "../../common/objects.ts";
import type { Boot } from "../../common/protocol.ts";

const isBoot = (value: unknown): value is Boot => isData(value) && isData(value.manifest);

function readBoot(): Boot {
  const data: unknown = JSON.parse(document.getElementById("boot")?.textContent ?? "null");
  if (!isBoot(data)) throw new Error("This page was not served by the practice table.");
  return data;
}

const query = new URLSearchParams(location.search);

export const boot = readBoot();

export const session = {
  user: query.get("user") ?? "gm",
  theme: query.get("theme"),
  physicalDice: query.get("physicalDice") === "on",
  /** How many milliseconds the stand-in for Dice So Nice takes, or null when it is off. */
  diceSoNiceMs:
    query.has("diceSoNice") && query.get("diceSoNice") !== "off" ? Number(query.get("diceSoNice")) || 50 : null,
};

host.generation = query.get("foundry") === "13" ? 13 : 14;

import type { Participant } from "./card.ts";

/** A side that is statistics and no actor, with its dice not yet thrown. */
export const inlineParticipant = (
  parts: Pick<Participant, "name" | "pool" | "keep"> & Partial<Participant>,
): Participant => ({
  actor: "",
  img: "",
  skill: "",
  skillId: "",
  skillName: "",
  sources: [],
  faces: [],
  kaboom: null,
  accepted: false,
  acceptsAlone: false,
  hero: false,
  nameless: false,
  shield: false,
  weapon: "unarmed",
  protection: "none",
  endurance: 0,
  ...parts,
});

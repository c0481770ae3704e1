/** From best to worst. Only an opposed test can be a draw. */
export const OUTCOMES = ["criticalSuccess", "success", "minimalSuccess", "draw", "failure", "criticalFailure"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Ahead (1), level (0) or behind (−1): an outcome without its criticals. */
export type Standing = 1 | 0 | -1;

/** What a Kaboom die shows. With none, or once the second chance has used it up, it is `plain`. */
export type KaboomResult = "top" | "bottom" | "plain";

export function standingOf(outcome: Outcome): Standing {
  if (outcome === "draw") return 0;
  return outcome === "failure" || outcome === "criticalFailure" ? -1 : 1;
}

export const isSuccess = (outcome: Outcome | null): boolean => outcome !== null && standingOf(outcome) === 1;

export function kaboomResultOf(face: number | null, faces: number): KaboomResult {
  if (face === faces) return "top";
  return face === 1 ? "bottom" : "plain";
}

export function grade(standing: Standing, omen: KaboomResult): Outcome {
  if (standing === 0) return "draw";
  if (standing < 0) return omen === "bottom" ? "criticalFailure" : "failure";
  if (omen === "plain") return "success";
  return omen === "top" ? "criticalSuccess" : "minimalSuccess";
}

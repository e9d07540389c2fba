import { readFileSync } from "node:fs";

interface Vector {
  rules: string;
  status: string;
  moves: string;
}

const read = (name: string): string[] => readFileSync(new URL(`../../tests/vectors/${name}.jsonl`, import.meta.url), "utf8").trim().split("\n");
const VECTORS: Vector[] = ["games", "variant-games"].flatMap(read).map((line) => JSON.parse(line));

/** The moves of the shortest test vector with this ending. */
export function shortestGame(rules: string, status: string): string {
  const matching = VECTORS.filter((vector) => vector.rules === rules && vector.status === status);
  return matching.map((vector) => vector.moves).sort((a, b) => a.length - b.length)[0];
}

/** In Nine: Light's next man, on a7, closes a mill. */
export const BEFORE_A_MILL = "d7 a1 g7 d1";
/** A position of Nine in which Light wins with g4-g7 and any removal. */
export const LIGHT_WINS_IN_ONE = "LL./.../.D./.....L/..L/.D./D.. L 0 0 0";
/** A position of Nine in which g4-g7 closes a mill and leaves Dark three men. */
export const SLIDING = "LL./.../.D./.D...L/..L/.D./D.. L 0 0 0";
/** In Nine: Dark's second move fails to block at d5. */
export const SHORT_GAME = "d6 f4 d7 b4 d5xb4 f6 f2 b6";

// A whole game on the service's public routes, with nothing of the page in it: copy it to start your own.
// `random` sets a puzzle, `verify` referees, `moves` lists the choices, and `hint` helps. No rule is written here.
import { fetchJson, Refusal, routeUrl } from "./api.js";

/**
 * @typedef {object} Game Positions are strings, since JavaScript would round long numbers.
 * @property {string} puzzle `prime-path`, `knight-path` or `catch-cow`
 * @property {string} from
 * @property {string} to
 * @property {string} [blocked]
 */

/** @type {Record<string, Record<string, {steps: number, max?: number, blocked?: string}>>} */
export const LEVELS = {
  "prime-path": { easy: { steps: 3 }, medium: { steps: 5 }, hard: { steps: 7 } },
  "knight-path": {
    easy: { steps: 3 },
    medium: { steps: 5, blocked: "C3,C6,D4,D5,E4,E5,F3,F6" },
    hard: { steps: 8, blocked: "B4,B5,B6,C3,C4,C5,C6,D6,D8,E1,E3,F3,F4,F5,F6,G3,G4,G5" },
  },
  "catch-cow": { easy: { steps: 4, max: 40 }, medium: { steps: 7, max: 200 }, hard: { steps: 10, max: 1000 } },
};

/** Each seed owns this many of the service's, to try in turn. */
const DRAWS_PER_SEED = 1000;

/**
 * The same seed gives every player the same game.
 * @param {string} puzzle
 * @param {string} level
 * @param {number} seed
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function deal(puzzle, level, seed, signal) {
  const rules = LEVELS[puzzle][level];
  for (let draw = seed * DRAWS_PER_SEED; ; draw++) {
    const { from, to } = await fetchJson(routeUrl(`${puzzle}/random`, { ...rules, seed: draw }), { signal });
    // A cow that is behind the farmer, or close ahead, is caught by merely walking.
    if (puzzle !== "catch-cow" || to > 2 * from + rules.steps) {
      return { puzzle, from: String(from), to: String(to), blocked: rules.blocked };
    }
  }
}

/**
 * Judges a path from the start. A legal one gets the fewest moves still needed: 0 at the goal.
 * @param {Game} game
 * @param {string[]} path
 * @param {AbortSignal} signal
 * @returns {Promise<number>}
 * @throws {Refusal} with the reason, if a move is illegal
 */
export async function referee({ puzzle, from, to, blocked }, path, signal) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ from, to, path }),
    signal,
  };
  /** @type {import("./api.js").Schemas["VerifyReply"]} */
  const { valid, stepsLeft, reason = "" } = await fetchJson(routeUrl(`${puzzle}/verify`, { blocked }), request);
  if (!valid && stepsLeft === undefined) {
    throw new Refusal({ detail: reason });
  }
  return stepsLeft ?? 0;
}

/**
 * Every legal next position.
 * @param {Game} game
 * @param {string} at
 * @param {AbortSignal} signal
 * @returns {Promise<string[]>}
 */
export async function legalMoves({ puzzle, blocked }, at, signal) {
  return (await fetchJson(routeUrl(`${puzzle}/moves`, { from: at, blocked }), { signal })).next.map(String);
}

/**
 * The next positions that lie on a shortest path to the goal.
 * @param {Game} game
 * @param {string} at
 * @param {AbortSignal} signal
 * @returns {Promise<string[]>}
 */
export async function bestMoves({ puzzle, to, blocked }, at, signal) {
  return (await fetchJson(routeUrl(`${puzzle}/hint`, { from: at, to, blocked }), { signal })).next.map(String);
}

/**
 * A shortest path, with both ends.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<string[]>}
 */
export async function bestPath({ puzzle, from, to, blocked }, signal) {
  const { reachable, path } = await fetchJson(routeUrl(puzzle, { from, to, blocked }), { signal });
  if (!path) {
    throw new Refusal({
      detail: reachable ? "This puzzle is too long to play." : `No path leads from ${from} to ${to}.`,
    });
  }
  return path.map(String);
}

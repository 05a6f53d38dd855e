// The address is the page's only state. A control never changes the screen: it goes to an address, which is then drawn.
import { toQuery } from "./api.js";

/** @typedef {Record<string, string>} State The fields after the address's "#". `view` names the screen. */

/**
 * Why the state changed: by a link or the browser's buttons, by a new question, or by an edit to what is on screen.
 * @typedef {"visit" | "submit" | "edit"} Cause
 */

/** Chat programs cut longer links short. */
const LONGEST_ADDRESS = 4000;

/** @type {(state: State, cause: Cause) => void} */
let draw = () => {};
let work = new AbortController();

/** Draws the same state again, as after a failure. */
export let retry = () => {};

/** @returns {State} */
export const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Is aborted when the address next changes, so that a slow reply cannot land on another screen. */
export const whileHere = () => work.signal;

/**
 * Draws the address now, and whenever it changes.
 * @param {typeof draw} drawState
 */
export function followAddress(drawState) {
  draw = drawState;
  window.addEventListener("hashchange", () => enter(readAddress(), "visit"));
  enter(readAddress(), "visit");
}

/**
 * Puts a state in the address and draws it. One that is too long is drawn this once; its address keeps no text at all,
 * since a part would give another answer, and is marked `cleared`.
 * @param {State} state
 * @param {{cause?: Cause, replace?: boolean}} [options] `replace` leaves no step for the Back button
 */
export function go(state, { cause = "edit", replace = false } = {}) {
  const whole = toQuery(state);
  const kept = Object.entries(state).filter(([name]) => name === "view" || name === "problem");
  const hash = `#${whole.length <= LONGEST_ADDRESS ? whole : toQuery({ ...Object.fromEntries(kept), cleared: "1" })}`;
  history[replace || hash === location.hash ? "replaceState" : "pushState"](null, "", hash);
  enter(state, cause);
}

/**
 * @param {State} state
 * @param {Cause} cause
 */
function enter(state, cause) {
  work.abort();
  work = new AbortController();
  retry = () => enter(state, cause);
  draw(state, cause);
}

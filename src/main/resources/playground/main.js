// Draws the screen that the address names.
import { followAddress, go, readAddress } from "./address.js";
import { check } from "./check.js";
import { byId, find } from "./dom.js";
import { attempt, clearErrors } from "./errors.js";
import { checkFields, fillForm, readForm } from "./form.js";
import { layers } from "./layers.js";
import { play } from "./play.js";
import { revealResult, showBusy, showResult } from "./result.js";
import { solvers } from "./solvers.js";

/** @import { Cause, State } from "./address.js" */

/**
 * @typedef {object} Screen What belongs to the form of the same name.
 * @property {(given: State, signal: AbortSignal) => Promise<State>} [prepare] completes a state before it is shown
 * @property {(state: State, signal: AbortSignal) => Promise<import("./result.js").Result>} load
 * @property {() => State} [read] the state that the form submits, if not just its fields
 */

/** @type {Record<string, Screen>} */
const SCREENS = { ...solvers, layers, play, check };

/**
 * @param {State} given
 * @param {Cause} cause
 */
function draw(given, cause) {
  const view = Object.hasOwn(SCREENS, given.view) ? given.view : "ladder";
  const form = find(`#${view}`, HTMLFormElement);
  const isFirst = !document.querySelector("form:not([hidden])");
  if (form.hidden || cause !== "edit") {
    showResult({ title: "Working…" }, "visit");
  }
  openScreen(view);
  warnIfCleared(given);
  clearErrors();
  showBusy();
  attempt(async (signal) => {
    const { prepare, load } = SCREENS[view];
    const prepared = prepare ? await prepare(given, signal) : given;
    signal.throwIfAborted();
    const state = fillForm(form, { ...prepared, view });
    checkFields(form, state);
    const result = await load(state, signal);
    signal.throwIfAborted();
    showResult(result, cause);
    if (isFirst && Object.keys(given).length > 1 && !state.draft) {
      revealResult();
    }
  });
}

/**
 * Shows one form. Its tab remembers the address, so coming back to it shows the same again.
 * @param {string} view
 */
function openScreen(view) {
  for (const form of document.forms) {
    form.hidden = form.id !== view;
  }
  for (const link of byId("screens").querySelectorAll("a")) {
    link.ariaCurrent = link.dataset.view === view ? "page" : null;
    if (link.ariaCurrent) {
      link.href = location.hash || `#view=${view}`;
      document.title = `${link.text} · Puzzle Paths`;
    }
  }
}

/** @param {State} given */
function warnIfCleared(given) {
  const warning = given.cleared
    ? "What was typed here was too long for a link, so it has been cleared. Please enter it again."
    : "This is too long for a link. A reload, or a link that you share, will open without it.";
  byId("notice").textContent = readAddress().cleared ? warning : "";
}

for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go(SCREENS[form.id].read?.() ?? readForm(form), { cause: "submit" });
  });
}
followAddress(draw);

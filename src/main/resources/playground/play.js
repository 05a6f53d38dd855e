// The screen that plays a game. Its state has the `puzzle`, `level`, `from` and `to`, the `moves` so far, the number of
// `hints` taken, and flags for a `hint` on show and for a player who `gaveUp`. Without ends it deals from its `seed`.
import { go } from "./address.js";
import { Refusal } from "./api.js";
import { button, byId, count, element, find, terms } from "./dom.js";
import { explain } from "./errors.js";
import { readForm } from "./form.js";
import { bestMoves, bestPath, deal, legalMoves, LEVELS, referee } from "./game.js";
import { TABLES } from "./tables.js";

/** @import { State } from "./address.js" */
/** @import { Game } from "./game.js" */
/** @import { Result } from "./result.js" */

const MILLISECONDS_PER_DAY = 86_400_000;
const form = find("#play", HTMLFormElement);

/** @type {import("./main.js").Screen} */
export const play = {
  async prepare(given) {
    if (Boolean(given.from) !== Boolean(given.to)) {
      throw new Refusal({ detail: "The link names only one end of the puzzle." });
    }
    // The easy level has no blocks, which suits a link with ends of its own.
    return given.from || given.seed ? { level: "easy", ...given } : { ...today(), ...given };
  },

  async load(state, signal) {
    const { view, puzzle, level, from, to } = state;
    if (!from) {
      const game = await deal(puzzle, level, Number(state.seed), signal);
      go(
        { view, puzzle, level, ...(state.day && { day: state.day }), from: game.from, to: game.to },
        { replace: true, cause: "submit" },
      );
      return { title: "Dealing…" };
    }
    const game = { puzzle, from, to, blocked: LEVELS[puzzle][level].blocked };
    const best = await bestPath(game, signal);
    const path = [best[0], ...(state.moves ? state.moves.split(",") : [])];
    const stepsLeft = await referee(game, path, signal);
    const isOver = stepsLeft === 0 || "gaveUp" in state;
    return isOver ? ending(state, path, best, stepsLeft) : turn(state, game, { path, best, stepsLeft }, signal);
  },

  read: () => ({ ...readForm(form), seed: String(Math.floor(Math.random() * 1e9)) }),
};

/**
 * The date picks the puzzle and the seed, so all who play on one day get the same game.
 * @returns {State}
 */
function today() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MILLISECONDS_PER_DAY;
  const date = new Date(day * MILLISECONDS_PER_DAY).toISOString().slice(0, 10);
  const puzzles = Object.keys(LEVELS);
  return { view: "play", puzzle: puzzles[day % puzzles.length], level: "medium", seed: String(day), day: date };
}

/**
 * Changes the game in place, so that Back leaves it in one step. A hint lasts until then, and empty fields are dropped.
 * @param {State} state
 * @param {State} changes
 */
function update(state, changes) {
  const fields = Object.entries({ ...state, hint: "", ...changes }).filter(([, value]) => value);
  go(Object.fromEntries(fields), { replace: true });
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {{path: string[], best: string[], stepsLeft: number}} progress
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
async function turn(state, game, { path, best, stepsLeft }, signal) {
  const at = path[path.length - 1];
  const goal = best[best.length - 1];
  const legal = await legalMoves(game, at, signal);
  const hinted = state.hint ? await bestMoves(game, at, signal) : [];
  const hint = `Try ${hinted.join(" or ")}. The goal is ${count(stepsLeft, "move")} from here.`;
  const message = element("p", { id: "message", role: "status" }, state.hint ? hint : "");

  /** @param {string} next */
  async function move(next) {
    try {
      await referee(game, [...path, next], signal);
      // The next turn must be playable too: a number can outgrow what JSON holds.
      await legalMoves(game, next, signal);
      update(state, { moves: [...path.slice(1), next].join(",") });
    } catch (error) {
      message.className = "error";
      message.textContent = signal.aborted ? "" : explain(error);
    }
  }

  const table = TABLES[game.puzzle];
  const choices = legal.map((next, index) =>
    button(table.label?.(at, next) ?? next, () => move(next), {
      id: `move-${index}`,
      className: hinted.includes(next) ? "hinted" : "",
    }),
  );
  const actions = [
    button("Undo", () => update(state, { moves: path.slice(1, -1).join(",") }), {
      id: "undo",
      disabled: path.length === 1,
    }),
    button("Hint", () => update(state, { hint: "1", hints: String(hintsTaken(state) + (state.hint ? 0 : 1)) }), {
      id: "hint",
    }),
    button("Give up", () => update(state, { gaveUp: "1" }), { id: "give-up" }),
  ];
  const content = element(
    "div",
    { className: "game" },
    table.draw({ path, at, goal, legal, hinted, blocked: game.blocked?.split(",") ?? [], move }),
    message,
    element("div", { className: "choices", role: "group", ariaLabel: "Legal moves" }, ...choices),
    element("div", { className: "actions" }, ...actions),
    element("dl", {}, ...terms([pathFact("So far", path)])),
  );
  return {
    title: `${state.day ? `The puzzle of ${state.day}:` : "From"} ${best[0]} to ${goal}`,
    note: `${table.rule} It can be done in ${count(best.length - 1, "move")}.`,
    content: [content],
  };
}

/**
 * @param {State} state
 * @param {string[]} path
 * @param {string[]} best
 * @param {number} stepsLeft
 * @returns {Result}
 */
function ending(state, path, best, stepsLeft) {
  const extra = path.length - best.length;
  const score = extra === 0 ? "No path is shorter." : `The best takes ${best.length - 1}, which is ${extra} fewer.`;
  const hints = hintsTaken(state) ? ` You took ${count(hintsTaken(state), "hint")}.` : "";
  const content = element(
    "div",
    { className: "game" },
    element("dl", {}, ...terms([pathFact("Yours", path), pathFact("A best path", best)])),
    element(
      "div",
      { className: "actions" },
      button("New puzzle", () => form.requestSubmit(), { className: "primary" }),
      button("Start again", () => update(state, { moves: "", hints: "", gaveUp: "" }), { id: "again" }),
    ),
  );
  return stepsLeft === 0
    ? { title: `Solved in ${count(path.length - 1, "move")}`, tone: "good", note: score + hints, content: [content] }
    : { title: "You gave up", note: `The goal was ${count(stepsLeft, "move")} away.${hints}`, content: [content] };
}

/** @param {State} state */
const hintsTaken = (state) => Number.parseInt(state.hints) || 0;

/**
 * @param {string} name
 * @param {string[]} path
 * @returns {[string, Node]}
 */
function pathFact(name, path) {
  const steps = path.map((position) => element("li", {}, position));
  return [`${name}: ${count(path.length - 1, "move")}`, element("ol", { className: "steps" }, ...steps)];
}

byId("today").addEventListener("click", () => go(today()));
for (const choice of form.querySelectorAll("select")) {
  choice.addEventListener("change", () => form.requestSubmit());
}

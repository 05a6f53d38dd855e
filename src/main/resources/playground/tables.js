// What a player sees and touches in each puzzle. Any move may be tried: the service says which are illegal, and why.
import { button, element } from "./dom.js";

/**
 * @typedef {object} Turn
 * @property {string[]} path
 * @property {string} at
 * @property {string} goal
 * @property {string[]} legal
 * @property {string[]} hinted
 * @property {string[]} blocked
 * @property {(next: string) => void} move
 *
 * @typedef {object} Table
 * @property {string} rule
 * @property {(turn: Turn) => Node} draw
 * @property {(at: string, next: string) => string} [label] a move's name, if not just where it leads
 */

const FILES = [..."ABCDEFGH"];
const RANKS = [8, 7, 6, 5, 4, 3, 2, 1];

/** @type {Record<string, Table>} */
export const TABLES = {
  "prime-path": { rule: "Type over one digit at a time. Every number must be prime.", draw: drawDigits },
  "knight-path": { rule: "Click a square that the knight can jump to.", draw: drawBoard },
  "catch-cow": { rule: "Step back, step forward, or double.", draw: drawField, label: cowMove },
};

/** @param {Turn} turn */
function drawDigits({ at, goal, move }) {
  const fields = [...at].map((digit, place) => {
    const className = digit === goal[place] ? "right" : "";
    const field = element("input", {
      id: `digit-${place}`,
      value: digit,
      inputMode: "numeric",
      autocomplete: "off",
      ariaLabel: `Digit ${place + 1}`,
      className,
    });
    field.addEventListener("focus", () => field.select());
    field.addEventListener("input", () => {
      // If the old digit was not selected, the new one is beside it.
      const typed = (field.value.length > 1 ? field.value.replace(digit, "") : field.value).normalize("NFKC");
      field.value = digit;
      field.select();
      if (typed.length === 1 && typed !== digit) {
        move(at.slice(0, place) + typed + at.slice(place + 1));
      }
    });
    return field;
  });
  return element(
    "div",
    { className: "digits" },
    element("div", {}, ...fields),
    element("small", {}, "Goal"),
    element("div", {}, ...[...goal].map((digit) => element("span", {}, digit))),
  );
}

/** @param {Turn} turn */
function drawBoard({ path, at, goal, legal, hinted, blocked, move }) {
  /**
   * @param {string} name
   * @param {boolean} dark
   */
  function square(name, dark) {
    const marks = {
      dark,
      knight: name === at,
      goal: name === goal,
      legal: legal.includes(name),
      hinted: hinted.includes(name),
      blocked: blocked.includes(name),
    };
    const className = Object.entries(marks)
      .flatMap(([mark, applies]) => (applies ? [mark] : []))
      .join(" ");
    const visit = path.includes(name) ? String(path.lastIndexOf(name)) : "";
    // The keyboard has the list of legal moves, in place of 64 tab stops.
    return button(marks.knight ? "♞" : marks.blocked ? "×" : visit, () => move(name), {
      className,
      ariaLabel: name,
      tabIndex: -1,
    });
  }
  const rows = RANKS.flatMap((rank) => [
    element("small", {}, String(rank)),
    ...FILES.map((file, index) => square(file + rank, (index + rank) % 2 === 1)),
  ]);
  return element(
    "div",
    { className: "chessboard" },
    ...rows,
    ...["", ...FILES].map((file) => element("small", {}, file)),
  );
}

/** @param {Turn} turn */
function drawField({ at, goal }) {
  const length = Math.max(Number(at), Number(goal));
  /**
   * @param {string} name
   * @param {string} position
   */
  function marker(name, position) {
    const made = element("div", { className: name }, element("small", {}, name), element("b", {}, position));
    made.style.left = `${(100 * Number(position)) / length}%`;
    return made;
  }
  return element("div", { className: "field" }, marker("farmer", at), marker("cow", goal));
}

/**
 * @param {string} at
 * @param {string} next
 */
function cowMove(at, next) {
  const change = Number(next) - Number(at);
  return `${change === -1 ? "−1" : change === 1 ? "+1" : "×2"} → ${next}`;
}

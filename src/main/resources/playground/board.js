// Lets a click or a key on the server's picture of a board edit the lists in the form.
import { byId } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const form = byId("knights");
const result = byId("result");
let cursor = 0;

const squares = () => [...result.querySelectorAll("[data-square]")];

export function showCursor() {
  const all = squares();
  cursor = Math.min(cursor, all.length - 1);
  all.forEach((square, index) => square.classList.toggle("cursor", index === cursor));
}

function toggle(square) {
  for (const field of [form.elements.knights, form.elements.blocked]) {
    const listed = field.value.toUpperCase().split(/[,;\s]+/).filter(Boolean);
    const others = listed.filter((name) => name !== square);
    const adds = field.name === form.elements.tool.value && others.length === listed.length;
    field.value = (adds ? [...others, square] : others).join(",");
  }
  form.requestSubmit();
}

function moveCursor([across, up]) {
  const all = squares();
  const files = Number(result.querySelector("[data-files]").dataset.files);
  const file = (cursor % files) + across;
  const next = cursor + across + up * files;
  if (file >= 0 && file < files && all[next]) {
    cursor = next;
    showCursor();
    byId("status").textContent = all[cursor].dataset.square;
  }
}

result.addEventListener("click", ({ target }) => {
  if (!form.hidden && target.dataset.square) {
    cursor = squares().indexOf(target);
    toggle(target.dataset.square);
  }
});

result.addEventListener("keydown", (event) => {
  const square = form.hidden ? undefined : squares()[cursor];
  if (square && event.key in ARROWS) {
    event.preventDefault();
    moveCursor(ARROWS[event.key]);
  } else if (square && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    toggle(square.dataset.square);
  }
});

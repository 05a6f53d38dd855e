// The screen that steps through a search. The service draws each step, so the caption and a saved picture match it.
import { go, readAddress } from "./address.js";
import { find } from "./dom.js";
import { loadPicture } from "./picture.js";

/** @type {import("./main.js").Screen} */
export const layers = {
  async load({ puzzle, from, to, layer }, signal) {
    const result = await loadPicture(`${puzzle}/layers`, { from, to, upTo: layer, format: "svg" }, signal);
    const [svg] = result.content;
    const deepest = Number(svg.querySelector("[data-depth]")?.getAttribute("data-depth"));
    return { ...result, layers: { shown: svg.querySelectorAll("[data-layer]").length - 1, deepest } };
  },
};

// The slider is outside the form, so a new search starts with all its layers.
const slider = find("#stepper input", HTMLInputElement);
slider.addEventListener("input", () => go({ ...readAddress(), layer: slider.value }, { replace: true }));

const puzzles = find("#layers select", HTMLSelectElement);
puzzles.addEventListener("change", () => {
  const { from = "", to = "" } = puzzles.selectedOptions[0].dataset;
  go({ view: "layers", puzzle: puzzles.value, from, to });
});

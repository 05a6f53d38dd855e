// The slider that hides the deeper layers of the server's picture of a search.
import { saveForm } from "./address.js";
import { byId } from "./dom.js";

const form = byId("layers");
const { puzzle, from, to, layer: slider } = form.elements;
const layers = () => [...byId("result").querySelectorAll("[data-layer]")];

/** A slider that stood at its end stays there, however deep the new search is. */
export function fitSlider({ restored }) {
  const wasAtEnd = slider.value === slider.max && !restored;
  slider.max = layers().length - 1;
  if (wasAtEnd) {
    slider.value = slider.max;
  }
  hideDeeperLayers();
}

function hideDeeperLayers() {
  form.querySelector("output").value = slider.value;
  for (const layer of layers()) {
    layer.classList.toggle("beyond", Number(layer.dataset.layer) > slider.valueAsNumber);
  }
}

slider.addEventListener("input", hideDeeperLayers);
slider.addEventListener("change", () => saveForm(form, { replace: true }));

puzzle.addEventListener("change", () => {
  const example = puzzle.selectedOptions[0].dataset;
  from.value = example.from;
  to.value = example.to;
  form.requestSubmit();
});

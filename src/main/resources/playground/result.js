// The card that shows a result. Every part is set each time, so none can be left over from another.
import { byId, element, find } from "./dom.js";

/** @import { Cause } from "./address.js" */

/**
 * @typedef {object} Result
 * @property {string} title
 * @property {string} [note]
 * @property {"good" | "bad"} [tone]
 * @property {Node[]} [content]
 * @property {string[]} [paths] the answer in words
 * @property {{shown: number, deepest: number}} [layers] what the slider offers
 * @property {string} [picture] the URL of the picture among the content
 * @property {string} [command] the same request for a terminal
 * @property {string} [docs] its operation in Swagger UI, as `Tag/operationId`
 */

const card = byId("outcome");
const body = byId("result");

/**
 * @param {Result} result
 * @param {Cause} cause
 */
export function showResult({ title, note = "", tone, content = [], paths = [], ...rest }, cause) {
  const focused = body.contains(document.activeElement) ? document.activeElement : null;
  card.ariaBusy = "false";
  card.className = tone ?? "";
  byId("status").textContent = title;
  byId("note").textContent = note;
  body.replaceChildren(...content);
  byId("answer").replaceChildren(...paths.map((path) => element("li", {}, path)));
  showSlider(rest.layers);
  showLinks({ title, ...rest });
  if (focused) {
    (document.getElementById(focused.id) ?? body).focus({ preventScroll: true });
  }
  if (cause !== "edit") {
    body.scrollLeft = 0;
  }
  if (cause === "submit") {
    revealResult();
  }
}

/** Says that work is under way. The old result stays, dimmed, so that the page does not jump. */
export function showBusy() {
  card.ariaBusy = "true";
}

/** Scrolls to the result, unless most of it is already in view. */
export function revealResult() {
  const { top, height } = card.getBoundingClientRect();
  if (top < 0 || top + Math.min(height, innerHeight * 0.75) > innerHeight) {
    card.scrollIntoView();
  }
}

/** @param {Result["layers"]} layers */
function showSlider(layers) {
  byId("stepper").hidden = !layers;
  if (layers) {
    Object.assign(find("#stepper input", HTMLInputElement), { max: layers.deepest, value: layers.shown });
    find("#stepper output", HTMLOutputElement).value = `${layers.shown} of ${layers.deepest}`;
  }
}

/** @param {Result} result */
function showLinks({ title, picture = "", command = "", docs = "", layers }) {
  const name = title.toLowerCase().replaceAll(/\W+/g, "-") + (layers ? `-layer-${layers.shown}` : "");
  byId("curl").textContent = command;
  byId("picture-links").hidden = !picture;
  find("#picture", HTMLAnchorElement).href = picture;
  Object.assign(byId("save-svg"), { href: picture, download: `${name}.svg` });
  Object.assign(byId("docs"), { hidden: !docs, href: `swagger-ui/index.html#/${encodeURI(docs)}` });
}

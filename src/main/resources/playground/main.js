// Runs whichever form is open, and shows what the server makes of it.
import { restoreForm, saveForm } from "./address.js";
import { fetchPicture, routeUrl, send } from "./api.js";
import { showCursor } from "./board.js";
import { checkRequest } from "./check.js";
import { byId } from "./dom.js";
import { clearErrors, showError } from "./errors.js";
import { fitSlider } from "./layers.js";

const VIEWS = {
  ladder: { request: (fields) => pictureRequest("prime-path", fields) },
  knights: {
    request: ({ knights, blocked, board }) => pictureRequest("knights-meet", { knights, blocked, board }),
    afterwards: showCursor,
  },
  tour: { request: (fields) => pictureRequest("knight-tour", fields) },
  cow: { request: (fields) => pictureRequest("catch-cow", fields) },
  layers: { request: ({ puzzle, from, to }) => pictureRequest(`${puzzle}/layers`, { from, to }), afterwards: fitSlider },
  check: { request: checkRequest },
};

const result = byId("result");
let running = new AbortController();

function pictureRequest(route, parameters) {
  const url = routeUrl(route, { ...parameters, format: "svg" });
  const readable = route.endsWith("layers") ? url : routeUrl(route, { ...parameters, format: "text" });
  return { url, curl: `curl '${readable}'`, load: (signal) => fetchPicture(url, signal) };
}

function showLinks(form, request) {
  byId("curl").textContent = request.curl;
  byId("picture").hidden = !request.url;
  byId("picture").href = request.url ?? "";
  const { docs } = (form.querySelector(":checked[data-docs]") ?? form).dataset;
  byId("docs").href = `swagger-ui/index.html#/${encodeURI(docs)}`;
}

function setStatus(text, { busy }) {
  byId("status").textContent = text;
  result.parentElement.setAttribute("aria-busy", busy);
}

/** A picture shrinks to fit, but only so far: then it scrolls. */
function keepLegible(shown) {
  if (shown instanceof SVGSVGElement) {
    shown.style.minWidth = `${shown.getAttribute("width") * 0.55}px`;
  }
}

async function run(form, options = {}) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const view = VIEWS[form.id];
  const request = view.request(Object.fromEntries(new FormData(form)));
  showLinks(form, request);
  clearErrors();
  setStatus("Searching…", { busy: true });
  try {
    const shown = await request.load(signal);
    signal.throwIfAborted();
    keepLegible(shown);
    result.replaceChildren(shown);
    result.classList.remove("stale");
    view.afterwards?.(options);
    setStatus(shown.querySelector("h2, title").textContent, { busy: false });
  } catch (error) {
    if (!signal.aborted) {
      result.classList.add("stale");
      setStatus("No result.", { busy: false });
      showError(form, error);
    }
  }
}

function openFromAddress() {
  const open = restoreForm();
  for (const form of document.forms) {
    form.hidden = form !== open;
  }
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#view=${open.id}` ? "page" : null;
  }
  result.replaceChildren();
  result.classList.toggle("playable", open.id === "knights");
  run(open, { restored: true });
}

/** A button that fills in its form from a route's reply. */
function fillsForm(id, fill) {
  const button = byId(id);
  button.addEventListener("click", () => fill(button.form).catch((error) => showError(button.form, error)));
}

fillsForm("random-ladder", async (form) => {
  const { from, to } = await (await send(routeUrl("prime-path/random", { steps: 6 }))).json();
  form.elements.from.value = from;
  form.elements.to.value = to;
  form.requestSubmit();
});

fillsForm("load-tests", async ({ elements: { problem, input, output } }) => {
  input.value = await (await send(routeUrl(`judge/${problem.value}/tests`))).text();
  output.value = "";
  input.select();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  saveForm(event.target);
  run(event.target);
});
window.addEventListener("hashchange", openFromAddress);
openFromAddress();

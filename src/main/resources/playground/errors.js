// Shows an error beside the field at fault, or under the form where there is none.
import { Refusal } from "./api.js";
import { byId, element } from "./dom.js";

export function clearErrors() {
  byId("failure").textContent = "";
  byId("field-error")?.remove();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

export function showError(form, error) {
  clearErrors();
  if (!(error instanceof Refusal)) {
    byId("failure").textContent = `The request failed. ${error.message}`;
    return;
  }
  const { parameter, line, detail, lowerBound, nearestPrimesText = [] } = error.problem;
  const field = form.elements.namedItem(line ? "input" : parameter ?? "");
  if (!field) {
    byId("failure").textContent = lowerBound ? `${detail} No path has fewer than ${lowerBound} steps.` : detail;
    return;
  }
  const offers = line ? [] : nearestPrimesText.map((prime) => offer(field, prime));
  const message = detail.replace(/^Parameter '\w+': /, "");
  field.closest("label").after(element("div", { id: "field-error", className: "error", role: "alert" },
    element("div", {}, message), ...offers));
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", "field-error");
}

function offer(field, value) {
  const onclick = () => {
    field.value = value;
    field.focus();
    field.form.requestSubmit();
  };
  return element("button", { type: "button", onclick }, value);
}

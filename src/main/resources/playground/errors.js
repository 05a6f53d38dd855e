// Shows an error beside the field at fault, or in place of the result where there is none.
import { retry, whileHere } from "./address.js";
import { Refusal } from "./api.js";
import { button, element, find } from "./dom.js";
import { showResult } from "./result.js";

/**
 * Runs a task for the screen that is open. Its failure is shown only if that screen is still there.
 * @param {(signal: AbortSignal) => Promise<void>} task
 */
export async function attempt(task) {
  const signal = whileHere();
  try {
    await task(signal);
  } catch (error) {
    if (!signal.aborted) {
      showError(error);
    }
  }
}

export function clearErrors() {
  document.getElementById("field-error")?.remove();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

/**
 * An error's message without what only a caller of the API needs.
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (!(error instanceof Refusal)) {
    return error instanceof Error ? error.message : String(error);
  }
  const { detail, limit, max, lowerBound } = error.problem;
  if (limit === "jsonDigits") {
    return `Numbers here have at most ${max} digits.`;
  }
  return detail.replace(/^Parameter '\w+': /, "") + (lowerBound ? ` No path has fewer than ${lowerBound} steps.` : "");
}

/** @param {unknown} error */
function showError(error) {
  clearErrors();
  const form = find("form:not([hidden])", HTMLFormElement);
  const problem = error instanceof Refusal ? error.problem : undefined;
  const field = form.elements.namedItem(problem?.line ? "input" : (problem?.parameter ?? ""));
  if (!problem || !(field instanceof HTMLElement)) {
    const content = problem ? [] : [button("Try again", retry)];
    showResult({ title: "No result", note: explain(error), tone: "bad", content }, "submit");
    return;
  }
  showResult({ title: "No result", note: "Mend the marked field, and try again." }, "edit");
  const offers = problem.line ? [] : (problem.nearestPrimesText ?? []).map((prime) => offer(field, prime));
  const message = element("div", { id: "field-error", role: "alert" }, element("p", {}, explain(error)), ...offers);
  field.closest("label")?.after(message);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", message.id);
  message.scrollIntoView({ block: "nearest" });
}

/**
 * A button that tries another value in a field.
 * @param {HTMLElement} field
 * @param {string} value
 */
function offer(field, value) {
  return button(value, () => {
    Object.assign(field, { value }).focus();
    field.closest("form")?.requestSubmit();
  });
}

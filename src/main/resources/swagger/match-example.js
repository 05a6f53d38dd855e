// Swagger UI knows nothing of one choice depending on another: picking a judge problem picks its example body too.
document.addEventListener("change", (event) => {
  const changed = event.target;
  const route = changed instanceof HTMLSelectElement ? changed.closest(".opblock") : null;
  if (route && changed instanceof Element && !changed.closest(".examples-select")) {
    // The list of examples appears only once the page has drawn a change of body type.
    setTimeout(() => showOwnExample(route), 100);
  }
});

/** @param {Element} route */
function showOwnExample(route) {
  const problem = route.querySelector('[data-param-name="problem"] select');
  const examples = route.querySelector(".opblock-section-request-body .examples-select select");
  if (problem instanceof HTMLSelectElement && examples instanceof HTMLSelectElement) {
    const name = problem.selectedOptions[0]?.text;
    if (name && examples.value !== name && [...examples.options].some((option) => option.value === name)) {
      examples.value = name;
      examples.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }
}

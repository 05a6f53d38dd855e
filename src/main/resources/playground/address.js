// Keeps the open form in the address, so that a link shows the same result.

/** Longer text would make a link that chat programs cut short. */
const LONGEST_SHARED_VALUE = 4000;

export function saveForm(form, { replace = false } = {}) {
  const fields = [...new FormData(form)].filter(([, value]) => value.length <= LONGEST_SHARED_VALUE);
  const hash = `#${new URLSearchParams([["view", form.id], ...fields])}`;
  if (hash !== location.hash) {
    history[replace ? "replaceState" : "pushState"](null, "", hash);
  }
}

/** Fills in the form that the address names, and returns it. */
export function restoreForm() {
  const state = new URLSearchParams(location.hash.slice(1));
  const form = document.forms.namedItem(state.get("view") ?? "") ?? document.forms[0];
  for (const [name, value] of state) {
    const field = form.elements.namedItem(name);
    if (field?.type === "range") {
      field.max = value;
    }
    if (field) {
      field.value = value;
    }
  }
  return form;
}

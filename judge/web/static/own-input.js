// A learner's own input, filled at first from the first example.

import { $, el, fill, withCode } from "./dom.js";

const HELP =
  "Your answer is compared with the reference's. " +
  "Values look like `0.5`, `[[1, 2], [3, 4]]`, `'text'`, `null`.";

// Return a function that gives the input, or null when Run should check the examples.
export function ownInput({ fields, script }) {
  if (!fields.length) {
    const why = "Your own input needs a reference solution, and an example with named values.";
    fill($("#own"), el("p.empty", why));
    return () => null;
  }
  const use = (isUsed) => {
    toggle.checked = isUsed;
    $("#run span").textContent = isUsed ? "Run my input" : "Run";
  };
  const toggle = el("input", { type: "checkbox", onchange: () => use(toggle.checked) });
  const areas = fields.map(({ name, text }) =>
    el("textarea", { name, rows: 1, spellcheck: false, oninput: () => use(true) }, text),
  );
  fill(
    $("#own"),
    el("label.toggle", toggle, "Run this input in place of the examples"),
    el("p.muted", withCode(HELP)),
    fields.map(({ name, type }, index) =>
      el("label.field", el("span", name, el("span.muted", ` ${type}`)), areas[index]),
    ),
    script && el("div.box", el("h3", "They are used by this script"), el("pre", script.trim())),
  );
  return () =>
    toggle.checked ? Object.fromEntries(areas.map((area) => [area.name, area.value])) : null;
}

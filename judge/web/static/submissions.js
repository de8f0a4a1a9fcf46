// Past submissions. Each opens to its code and its report.

import { request } from "./api.js";
import { $, capitalised, el, fill, icon, withCode } from "./dom.js";
import { listing } from "./editor.js";
import { tone, verdictIcon } from "./results.js";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const trouble = (error) => el("p.notice", el("span", withCode(error.message)));

function entry({ id, time, verdict, passed, total }, path, actions) {
  const body = el("div.submission");
  const show = ({ code, report }) => [
    listing(code),
    el(
      "div.buttons",
      el("button", { onclick: () => actions.restore(code) }, icon("undo"), "Restore this code"),
      el("button.quiet", { onclick: () => actions.review(report) }, "Show its result"),
    ),
  ];
  const ontoggle = async ({ target }) => {
    if (target.open) fill(body, await request(`${path}/submissions/${id}`).then(show, trouble));
  };
  return el(
    "details",
    { ontoggle },
    el(
      "summary",
      el(`span.outcome.${tone(verdict)}`, verdictIcon(verdict), capitalised(verdict)),
      el("span.muted", `${passed} / ${total}`),
      el("span.muted.when", when.format(time * 1000)),
      icon("right"),
    ),
    body,
  );
}

export async function showSubmissions(path, actions) {
  const show = (submissions) => {
    $("#is-solved").hidden = !submissions.some(({ verdict }) => verdict === "accepted");
    if (!submissions.length) return el("p.empty", "What you submit is kept here.");
    return el("div.stack", submissions.map((submission) => entry(submission, path, actions)));
  };
  fill($("#submissions"), await request(`${path}/submissions`).then(show, trouble));
}

// Code to look back on: submissions, earlier code and, once solved, the problem's solutions.

import { request } from "./api.js";
import { $, capitalised, el, fill, icon, notice, withCode } from "./dom.js";
import { listing } from "./editor.js";
import { tone, verdictIcon } from "./results.js";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const trouble = (error) => notice(error.message);
const time = (seconds) => el("span.muted.when", when.format(seconds * 1000));

// A row that asks for its content when it is opened.
function row(heading, address, show) {
  const body = el("div");
  const ontoggle = async ({ target }) => {
    if (target.open) fill(body, await request(address).then(show, trouble));
  };
  return el("details", { ontoggle }, el("summary", heading, icon("right")), body);
}

function restorable(code, restore, ...more) {
  const button = el("button", { onclick: () => restore(code) }, icon("undo"), "Restore this code");
  return [el("div.buttons", button, more), listing(code)];
}

// Say whether the problem is solved.
export async function showSubmissions(path, { restore, review }) {
  const entry = ({ id, verdict, passed, total, ...submission }) =>
    row(
      [
        el(`span.outcome.${tone(verdict)}`, verdictIcon(verdict), capitalised(verdict)),
        el("span.muted", `${passed} / ${total}`),
        time(submission.time),
      ],
      `${path}/submissions/${id}`,
      ({ code, report }) => {
        const button = el("button.quiet", { onclick: () => review(report) }, "Show its result");
        return restorable(code, restore, button);
      },
    );
  let isSolved = false;
  const show = (submissions) => {
    isSolved = submissions.some(({ verdict }) => verdict === "accepted");
    if (!submissions.length) return el("p.empty", "What you submit is kept here.");
    return el("div.stack", submissions.map(entry));
  };
  fill($("#submissions"), await request(`${path}/submissions`).then(show, trouble));
  return isSolved;
}

export async function showEarlier(path, restore) {
  const entry = (each) =>
    row([el("span", "Set aside"), time(each.time)], `${path}/earlier/${each.name}`, (code) =>
      restorable(code, restore),
    );
  const show = (entries) => {
    $("#earlier-count").textContent = entries.length || "";
    if (!entries.length) return el("p.empty", "When your code is replaced, it is kept here.");
    const rows = entries.map(entry);
    rows[0].open = true;
    return el("div.stack", rows);
  };
  fill($("#earlier"), await request(`${path}/earlier`).then(show, trouble));
}

function solution({ name, code }, index) {
  const title = name.replace(/^accepted\/|\.\w+$/g, "");
  return [el("h2", index ? capitalised(title) : "The reference"), listing(code, { wraps: true })];
}

export async function showSolutions(path, { id }, isSolved) {
  const locked =
    "The reference and other right solutions open here once you have solved the problem. " +
    `To see them sooner, run \`judge solution ${id} --reveal\`.`;
  const show = (solutions) =>
    solutions.length ? solutions.map(solution) : el("p.empty", "This problem has no solutions.");
  fill(
    $("#solutions"),
    isSolved
      ? await request(`${path}/solutions`).then(show, trouble)
      : el("p.empty", withCode(locked)),
  );
}

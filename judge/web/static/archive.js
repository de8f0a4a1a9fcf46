// Code to look back on: submissions, earlier code and, once solved, the problem's solutions.

import { request } from "./api.js";
import { $, capitalised, counted, el, fill, icon, notice, withCode } from "./dom.js";
import { listing } from "./editor.js";
import { tone, verdictIcon } from "./results.js";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const trouble = (error) => notice(error.message);
const time = (seconds) => el("span.muted.when", when.format(seconds * 1000));

const REASONS = {
  overwritten: "Typed over",
  restore: "Replaced by restored code",
  starter: "Replaced by the starter",
  outside: "Replaced outside the page",
  deleted: "Its file was deleted",
  conflict: "Lost a conflict",
  typing: "Edited",
};

// A row that makes its content when it is opened.
function fold(heading, content) {
  const body = el("div");
  const ontoggle = async ({ target }) => target.open && fill(body, await content());
  return el("details", { ontoggle }, el("summary", heading, icon("right")), body);
}

const row = (heading, address, show) => fold(heading, () => request(address).then(show, trouble));

export function restorable(code, restore, ...more) {
  // After the first click of a double one, another row's button may lie under the pointer.
  const onclick = ({ detail }) => detail > 1 || restore(code);
  return [el("div.buttons", el("button", { onclick }, icon("undo"), "Restore this code"), more), listing(code)];
}

// Show these rows, each a key and a way to make it. One that is there already stays as it is.
function restack(panel, rows, otherwise) {
  if (!rows.length) return fill(panel, el("p.empty", otherwise));
  const stack = panel.querySelector(":scope > .stack") ?? fill(panel, el("div.stack")).firstChild;
  const keys = new Set(rows.map(([key]) => key));
  for (const node of [...stack.children]) if (!keys.has(node.dataset.key)) node.remove();
  rows.forEach(([key, make], at) => {
    if (stack.children[at]?.dataset.key === key) return;
    stack.insertBefore(make(), stack.children[at] ?? null).dataset.key = key;
  });
  while (stack.children.length > rows.length) stack.lastChild.remove();
}

// Return the submissions, the newest first.
export async function showSubmissions(path, { restore, review }) {
  const entry = ({ id, verdict, passed, total, ...submission }) =>
    row(
      [
        el(`span.outcome.${tone(verdict)}`, verdictIcon(verdict), capitalised(verdict)),
        submission.label && el("span.figure", submission.label),
        el("span.muted", `${passed} / ${total}`),
        time(submission.time),
      ],
      `${path}/submissions/${id}`,
      ({ code, report }) => {
        const button = el("button.quiet", { onclick: () => review(report) }, "Show its result");
        return restorable(code, restore, button);
      },
    );
  try {
    const submissions = await request(`${path}/submissions`);
    const rows = submissions.map((each) => [`${each.id} ${each.time} ${each.label}`, () => entry(each)]);
    restack($("#submissions"), rows, "What you submit is kept here.");
    return submissions;
  } catch (error) {
    fill($("#submissions"), trouble(error));
    return [];
  }
}

// The small steps of typing are folded, so that the texts that were really lost stand out.
export async function showEarlier(path, restore) {
  const entry = ({ name, reason, lines, preview, ...kept }) =>
    row(
      [
        el("span.reason", REASONS[reason] ?? "Set aside"),
        el("span.preview", preview),
        el("span.muted", counted(lines, "line")),
        time(kept.time),
      ],
      `${path}/earlier/${name}`,
      (code) => restorable(code, restore),
    );
  const steps = (group) =>
    fold([el("span.muted.steps", `${counted(group.length, "small edit")}`), time(group[0].time)], () =>
      el("div.stack", group.map(entry)),
    );
  const show = (entries) => {
    const groups = [];
    for (const each of entries) {
      const joins = each.reason === "typing" && groups.at(-1)?.[0].reason === "typing";
      if (joins) groups.at(-1).push(each);
      else groups.push([each]);
    }
    const rows = groups.map((group) => [
      `${group[0].name} ${group[0].time} ${group.length}`,
      () => (group[0].reason === "typing" ? steps(group) : entry(group[0])),
    ]);
    restack($("#earlier"), rows, "When your code is replaced, it is kept here.");
  };
  await request(`${path}/earlier`).then(show, (error) => fill($("#earlier"), trouble(error)));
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

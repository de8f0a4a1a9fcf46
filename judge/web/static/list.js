// The list of problems. The filters live in the address, so Back returns to them.

import { problemLink, request } from "./api.js";
import { $, capitalised, el, fill, icon, level, showFailure, withCode } from "./dom.js";

const form = $("#filters");
const isSolved = (problem) => problem.status === "solved";
const tally = (problems) => `${problems.filter(isSolved).length} / ${problems.length}`;
let groups = [];

function row(problem) {
  return el(
    "li",
    el(
      "a",
      { href: problemLink(problem.id) },
      icon(problem.status),
      el("span.title", problem.title),
      problem.status !== "open" && el("span.unseen", capitalised(problem.status)),
      el("span.topic.muted", problem.topic),
      level(problem.difficulty),
    ),
  );
}

function group([name, problems]) {
  const rows = problems.map((problem) => ({ problem, node: row(problem) }));
  const node = el(
    "section.panel",
    el("div.strip", el("h2", name || "Problems"), el("span.muted", tally(problems))),
    el("ul", rows.map(({ node }) => node)),
  );
  return { node, rows };
}

function meter(difficulty, all) {
  const problems = all.filter((problem) => problem.difficulty === difficulty);
  const value = problems.filter(isSolved).length;
  return el(
    `div.meter.${difficulty}`,
    level(difficulty),
    el("span.muted", tally(problems)),
    el("progress", { value, max: problems.length || 1, "aria-label": `${difficulty} solved` }),
  );
}

function matches(problem, wanted) {
  const text = [problem.id, problem.title, problem.topic, problem.collection].join(" ").toLowerCase();
  return (
    wanted.q.toLowerCase().split(/\s+/).every((word) => text.includes(word)) &&
    ["collection", "topic", "difficulty"].every((key) => ["", problem[key]].includes(wanted[key])) &&
    ["", problem.status, isSolved(problem) || "unsolved"].includes(wanted.status)
  );
}

function filter() {
  const wanted = Object.fromEntries(new FormData(form));
  for (const { node, rows } of groups) {
    for (const row of rows) row.node.hidden = !matches(row.problem, wanted);
    node.hidden = rows.every((row) => row.node.hidden);
  }
  const nothing = groups.length ? "No problem matches." : "This bank has no problems yet.";
  $("#nothing").textContent = groups.every(({ node }) => node.hidden) ? nothing : "";
  const address = new URL(location);
  for (const [key, value] of Object.entries(wanted)) {
    if (value) address.searchParams.set(key, value);
    else address.searchParams.delete(key);
  }
  history.replaceState(null, "", address);
}

function show({ problems, progress, broken }) {
  const statuses = new Map(Object.entries(progress));
  for (const problem of problems) problem.status = statuses.get(problem.id) ?? "open";
  for (const key of ["collection", "topic"]) {
    const names = [...new Set(problems.map((problem) => problem[key]))].filter(Boolean);
    if (key === "topic") names.sort();
    const select = form.elements[key];
    fill(select, select.options[0], names.map((name) => new Option(name, name)));
  }
  const query = new URLSearchParams(location.search);
  for (const field of form.elements) {
    field.value = query.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  }
  $("#solved").textContent = `${problems.filter(isSolved).length} of ${problems.length} solved`;
  fill($("#levels"), ["easy", "medium", "hard"].map((name) => meter(name, problems)));
  const files = broken === 1 ? "One problem file" : `${broken} problem files`;
  fill($("#broken"), el("span", withCode(`${files} cannot be read. \`judge list\` says why.`)));
  $("#broken").hidden = !broken;
  groups = [...Map.groupBy(problems, (problem) => problem.collection)].map(group);
  fill($("#problems"), groups.map(({ node }) => node));
  filter();
  $("main").hidden = false;
}

form.oninput = filter;
form.onsubmit = (event) => {
  event.preventDefault();
  $("#problems li:not([hidden]) a")?.click();
};
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === form.elements.q) return;
  event.preventDefault();
  form.elements.q.focus();
});

const load = () => request("problems").then(show, showFailure);
addEventListener("pageshow", (event) => event.persisted && load());
load();

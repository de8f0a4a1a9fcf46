// The description of a problem.

import { problemLink } from "./api.js";
import { $, el, fill, icon, level, notice, pane } from "./dom.js";
import { stored } from "./storage.js";

// The only markup that the page accepts: the server's rendering of a problem's Markdown.
const policy = window.trustedTypes?.createPolicy("statement", { createHTML: (html) => html });

// A formula that cannot wrap any further scrolls, by keyboard too.
const scrolling = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth + 1) target.tabIndex = 0;
  }
});

export function prose(tag, html) {
  const node = el(`${tag}.prose`);
  node.innerHTML = policy?.createHTML(html) ?? html;
  for (const formula of node.querySelectorAll(".formula")) scrolling.observe(formula);
  return node;
}

function example({ input, values, output, reasoning }, index) {
  return [
    el("h2", `Example ${index + 1}`),
    el(
      "dl.example",
      input && [el("dt", "Input"), el("dd", pane(input))],
      values && [el("dt", "In full"), el("dd", pane(values))],
      [el("dt", "Output"), el("dd", pane(output))],
      reasoning && [el("dt", "Why"), prose("dd", reasoning)],
    ),
  ];
}

// Each section gives more away than the last, so they open in turn until the problem is solved.
export function showTeaching({ id, workspace, teaching }, isSolved) {
  const key = `taught:${workspace.key}:${id}`;
  const sections = Object.entries(teaching);
  const isOpen = [...$("#teaching").children].map((node) => node.open);
  const opened = isSolved ? Infinity : (stored.get(key) ?? 0);
  const section = ([name, html], index, isLocked) => {
    if (isLocked) {
      return el("p.locked.muted", { title: "Open the section above first" }, name, icon("lock"));
    }
    const node = el("details", el("summary", name, icon("right")), prose("div", html));
    node.open = Boolean(isOpen[index]);
    node.ontoggle = () => {
      const next = node.nextElementSibling;
      if (!node.open || !next?.matches(".locked")) return;
      stored.set(key, index + 1);
      next.replaceWith(section(sections[index + 1], index + 1, false));
    };
    return node;
  };
  fill($("#teaching"), sections.map((entry, index) => section(entry, index, index > opened)));
}

export function statement(problem) {
  const teaches = Object.keys(problem.teaching).length > 0;
  const related = problem.related.map((other) =>
    el("a", { href: problemLink(other.id) }, other.title, level(other.difficulty)),
  );
  return [
    el("h1", problem.title),
    el(
      "p.tags",
      level(problem.difficulty),
      [...new Set([problem.topic, problem.collection])].map((name) => name && el("span", name)),
      el("span.good", { id: "is-solved", hidden: "" }, icon("check"), "Solved"),
    ),
    problem.missing && notice(problem.missing),
    prose("div", problem.statement),
    problem.examples.map(example),
    el("h2", "Constraints"),
    el("ul", problem.constraints.map((html) => prose("li", html))),
    teaches && el("h2", "Learn"),
    el("div.stack", { id: "teaching" }),
    related.length > 0 && [el("h2", "Related problems"), el("div.stack", related)],
  ];
}

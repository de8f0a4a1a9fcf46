// The description of a problem.

import { problemLink } from "./api.js";
import { el, icon, level } from "./dom.js";

// The only markup that the page accepts: the server's rendering of a problem's Markdown.
const policy = window.trustedTypes?.createPolicy("statement", { createHTML: (html) => html });

function prose(tag, html) {
  const node = el(`${tag}.prose`);
  node.innerHTML = policy?.createHTML(html) ?? html;
  return node;
}

function example({ input, output, reasoning }, index) {
  return [
    el("h2", `Example ${index + 1}`),
    el(
      "dl.example",
      input && [el("dt", "Input"), el("dd", el("pre", input))],
      [el("dt", "Output"), el("dd", el("pre", output))],
      reasoning && [el("dt", "Why"), prose("dd", reasoning)],
    ),
  ];
}

export function statement(problem) {
  const teaching = Object.entries(problem.teaching).map(([name, html]) =>
    el("details", el("summary", name, icon("right")), prose("div", html)),
  );
  const related = problem.related.map((other) =>
    el("a", { href: problemLink(other.id) }, other.title, level(other.difficulty)),
  );
  return [
    el("h1", problem.title),
    el(
      "p.tags",
      level(problem.difficulty),
      [problem.topic, problem.collection].map((name) => name && el("span", name)),
      el("span.good", { id: "is-solved", hidden: "" }, icon("check"), "Solved"),
    ),
    prose("div", problem.statement),
    problem.examples.map(example),
    el("h2", "Constraints"),
    el("ul", problem.constraints.map((html) => prose("li", html))),
    teaching.length > 0 && [el("h2", "Learn"), el("div.stack", teaching)],
    related.length > 0 && [el("h2", "Related problems"), el("div.stack", related)],
  ];
}

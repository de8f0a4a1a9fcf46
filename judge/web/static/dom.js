// Small builders. A string given to one of them is always text, never markup.

import { link } from "./api.js";

export const $ = (selector) => document.querySelector(selector);

// el("p.muted", {title: "..."}, ...children). Children that are false, null or "" are left out.
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name.startsWith("on")) node[name] = value;
      else node.setAttribute(name, value);
    }
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

// Each is a path on a grid of 24.
const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const ICONS = {
  bulb: "M9.5 21h5M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z",
  check: "m5 12.5 5 5 9-11",
  clock: `${CIRCLE}M12 7.5V12l3 2`,
  code: "m8 7-5 5 5 5M16 7l5 5-5 5",
  cross: "m6.5 6.5 11 11m0-11-11 11",
  dash: "M7 12h10",
  left: "m14.5 6-6 6 6 6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  open: CIRCLE,
  page: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  play: "M7 5v14l12-7z",
  right: "m9.5 6 6 6-6 6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  send: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  solved: `${CIRCLE}M8 12.5l3 3 5-6.5`,
  terminal: "m5 7 5 5-5 5M13 18h6",
  theme: "M10 3.5A8.8 8.8 0 1 0 20.5 14 7.7 7.7 0 0 1 10 3.5z",
  tried: `${CIRCLE}M8.5 12h7`,
  undo: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1).replaceAll("_", " ");
export const level = (difficulty) => el(`span.level.${difficulty}`, capitalised(difficulty));

// The judge's messages put code between backticks.
export const withCode = (text) =>
  text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? el("code", part) : part));

export function showFailure(error) {
  const titles = { 401: "This page needs its key", 404: "No such problem" };
  $("main").replaceWith(
    el(
      "div.failure",
      { role: "alert" },
      el("h1", titles[error.status] ?? "This page cannot be shown"),
      el("p.muted", withCode(error.message)),
      error.status !== 401 && el("a.button", { href: link("/") }, "All problems"),
    ),
  );
}

for (const node of document.querySelectorAll("[data-icon]")) node.prepend(icon(node.dataset.icon));

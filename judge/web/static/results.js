// A report, as the results panel shows it.

import { capitalised, el, fill, icon, withCode } from "./dom.js";

const FILE = "solution.py";
const MAX_HIDDEN_SHOWN = 300;

const isFailure = (result) => result.verdict !== "accepted";
export const tone = (verdict) => ({ accepted: "good", skipped: "muted" })[verdict] ?? "bad";
export const verdictIcon = (verdict) =>
  icon({ accepted: "check", skipped: "dash" }[verdict] ?? "cross");

// Marks count code points, as Python does.
function marked({ text, marks = [] }) {
  const letters = Array.from(text);
  const cuts = [0, ...marks.flat(), letters.length];
  return cuts.slice(1).map((end, index) => {
    const piece = letters.slice(cuts[index], end).join("");
    return index % 2 ? el("mark", piece) : piece;
  });
}

const box = (kind, label, content) =>
  content && el(`div.box.${kind}`, el("h3", label), el("pre", content));

function traceback(frames = [], goTo) {
  const lines = frames.map(({ file, line, function: name, code }) => {
    const place = `${file}, line ${line}`;
    const jump = goTo && file === FILE && el("button.jump", { onclick: () => goTo(line) }, place);
    return el("div", jump || place, name && `, in ${name}`, code && `\n    ${code}`);
  });
  return box("traceback", "Where", lines.length > 0 && lines);
}

function details(result, report, { own, goTo }) {
  const isRepeated = report.message.toLowerCase().startsWith(`${result.name}:`);
  return [
    result.message && !isRepeated && el("p.message", withCode(result.message)),
    el(
      "div.pair",
      box("expected", own ? "The reference" : "Expected", result.expected && marked(result.expected)),
      box("actual", "Your answer", result.actual && marked(result.actual)),
    ),
    traceback(result.traceback, goTo),
    box("printed", "Printed", result.printed),
    box("call", "Input", result.call),
  ];
}

function examples(report, options) {
  const results = report.cases.filter((result) => !result.hidden);
  const body = el("div");
  const choose = (chosen) => {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", index === chosen));
    fill(body, details(results[chosen], report, options));
  };
  const buttons = results.map(({ name, verdict }, index) =>
    el(
      "button",
      { onclick: () => choose(index), title: capitalised(verdict) },
      el(`span.${tone(verdict)}`, verdictIcon(verdict)),
      capitalised(name),
    ),
  );
  choose(Math.max(0, results.findIndex(isFailure)));
  return [!options.own && el("div.cases", buttons), body];
}

function hidden(report) {
  const results = report.cases.filter((result) => result.hidden);
  if (!results.length) return null;
  const counts = [...Map.groupBy(results, (result) => result.verdict)].map(
    ([verdict, cases]) => `${cases.length} ${capitalised(verdict).toLowerCase()}`,
  );
  const cells = results.slice(0, MAX_HIDDEN_SHOWN).map(({ name, verdict, label }) => {
    const title = `${capitalised(name)}${label ? ` (${label})` : ""}: ${capitalised(verdict).toLowerCase()}`;
    return el(`span.${tone(verdict)}`, { role: "img", title }, verdictIcon(verdict));
  });
  const labels = new Set(results.filter(isFailure).flatMap(({ label }) => label ?? []));
  return el(
    "div.box",
    el("h3", `Hidden cases: ${counts.join(", ")}`),
    el("div.cells", cells),
    labels.size > 0 && el("p.muted", `Not passed: ${[...labels].slice(0, 10).join("; ")}`),
  );
}

// The engine words a learner's own input as a problem with one example.
function message(report, own) {
  if (!own) return report.message;
  if (report.verdict === "accepted") return "Your answer agrees with the reference.";
  return report.message.replace(/^Example 1: /, "");
}

// `options` may hold `own`, `warning`, `milliseconds`, and `goTo` for the lines of a traceback.
export function results(report, options = {}) {
  const { own, warning, milliseconds, goTo } = options;
  const failure = report.import_failure;
  const isSolved = report.verdict === "accepted" && report.scope === "all";
  const noun = report.scope === "all" ? "cases" : "examples";
  return [
    el(
      "div.verdict",
      el(`h2.${tone(report.verdict)}`, capitalised(report.verdict)),
      el("span", own ? "on your input" : `${report.passed} of ${report.total} ${noun} passed`),
      milliseconds && el("span.muted.time", `${Math.round(milliseconds).toLocaleString()} ms`),
    ),
    warning && el("p.notice", warning),
    !isSolved && el("p.message", withCode(message(report, own))),
    report.hint && el("p.hint", icon("bulb"), el("span", el("b", "Hint "), withCode(report.hint))),
    failure
      ? [traceback(failure.traceback, goTo), box("printed", "Printed", failure.printed)]
      : report.cases.some((result) => !result.hidden && isFailure(result))
        ? [examples(report, options), hidden(report)]
        : [hidden(report), examples(report, options)],
    report.confinement === "partial" &&
      el("p.muted", withCode("Confinement is partial on this machine. See `judge doctor`.")),
  ];
}

// The last line of solution.py in the first traceback, and what happened there.
export function errorPlace(report) {
  const source = report.import_failure ?? report.cases.find((result) => result.traceback);
  const frame = source?.traceback.findLast(({ file }) => file === FILE);
  const text = source?.message ?? report.message.replace(/^.*?, line \d+: /, "");
  return frame && { line: frame.line, text };
}

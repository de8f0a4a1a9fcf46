// A report, as the results panel shows it.

import { capitalised, el, icon, fill, notice, pane, withCode } from "./dom.js";
import { picture } from "./pictures.js";

const FILE = "solution.py";
const MAX_HIDDEN_SHOWN = 300;
const MAX_GRID_BESIDE = 42; // In characters. Wider tables stand one above the other.
const MAX_NOTES = 10;
const ABOUT_THE_CODE = ["load_error", "rule_violation"];
const UNCHECKED =
  "This is no verdict: nothing checks that your input keeps to the constraints, " +
  "and outside them a right solution may differ from the reference.";
const FRESH = "Your solution also fails on this input, which is none of the hidden cases.";

const isFailure = (result) => !["accepted", "skipped"].includes(result.verdict);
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
  content && el(`div.box.${kind}`, el("h3", label), pane(content));

// The two answers stand side by side, and scroll together.
function pair(boxes) {
  const node = el("div.pair", boxes);
  const texts = [...node.querySelectorAll("pre")];
  const headings = texts.map((text) => /^ {2}.*/.exec(text.textContent)?.[0] ?? "");
  node.classList.toggle("stacked", headings.some((line) => line.length > MAX_GRID_BESIDE));
  let leader = null; // The one in use, so that the shorter of the two cannot pull it back.
  for (const text of texts) {
    text.onpointerenter = text.onfocus = () => (leader = text);
    text.onscroll = () =>
      text === leader && texts.find((other) => other !== text)?.scrollTo(text.scrollLeft, text.scrollTop);
  }
  return node;
}

const topLevel = ({ printed }) => box("printed", "Printed by the top level of the file", printed);

function figure({ measure, measure_name: name = "figure", measured_cases: cases, target }) {
  const mean = cases > 1 ? "mean " : "";
  const reached = [`Your ${mean}${name}: `, el("b", String(measure)), ".", target && ` Target: ${target}.`];
  return typeof measure === "number" && el("p.measure", reached);
}

function failedCells({ failed_cells: cells = [] }) {
  const lines = cells.map(({ cell, line, message }) => el("div", `${cell}, line ${line}: ${message}`));
  return box("traceback", "Passed over, because they failed", lines.length > 0 && lines);
}

function traceback(frames = [], goTo) {
  const lines = frames.map(({ file, line, function: name, code }) => {
    const place = `${file}, line ${line}`;
    const jump = goTo && file === FILE && el("button.jump", { onclick: () => goTo(line) }, place);
    return el("div", jump || place, name && `, in ${name}`, code && `\n    ${code}`);
  });
  return box("traceback", "Where", lines.length > 0 && lines);
}

function details(result, report, { own, goTo, problem, pictures = {} }) {
  const isRepeated = report.message.toLowerCase().startsWith(`${result.name}:`);
  const wanted = own ? "The reference" : problem.has_checker ? "One right answer" : "Expected";
  const names = [wanted, problem.kind === "program" ? "Your output" : "Your answer"];
  const sides = [result.expected, result.actual];
  const lines = result.call?.split("\n") ?? [];
  const script = lines.splice(lines.length - (result.script_lines ?? 0)).join("\n");
  const input = box("call", "Input", lines.join("\n"));
  const isFresh = result === report.counterexample; // Its input is in no other place.
  return [
    result.label && el("p.muted", `It tests: ${result.label}`),
    isFresh && input,
    result.message && !isRepeated && el("p.message", withCode(result.message)),
    pair(["expected", "actual"].map((kind, at) => box(kind, names[at], sides[at] && marked(sides[at])))),
    (pictures[result.name] ?? []).map((data) => picture(data, names)),
    traceback(result.traceback, goTo),
    box("printed", "Printed", result.printed),
    !isFresh && input,
    script && el("details.script", el("summary", "Show the script that runs this case"), box("script", "Script", script)),
  ];
}

function visible(report, options) {
  const results = report.cases.filter((result) => !result.hidden).concat(report.counterexample ?? []);
  if (!results.length) return null;
  const body = el("div.case");
  const choose = (chosen) => {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", index === chosen));
    const isFresh = results[chosen] === report.counterexample;
    fill(body, isFresh && el("p.muted", FRESH), details(results[chosen], report, options));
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
  return [el("div.cases", buttons), body];
}

function hidden(report) {
  const results = report.cases.filter((result) => result.hidden);
  if (!results.length) return null;
  const outcome = ({ verdict, exception }) => exception ?? capitalised(verdict).toLowerCase();
  const counts = [...Map.groupBy(results, (result) => result.verdict)].map(
    ([verdict, cases]) => `${cases.length} ${outcome({ verdict })}`,
  );
  const cells = results.slice(0, MAX_HIDDEN_SHOWN).map((result) => {
    const { name, verdict, label } = result;
    const title = `${capitalised(name)}${label ? ` (${label})` : ""}: ${outcome(result)}`;
    return el(`span.${tone(verdict)}`, { role: "img", title }, verdictIcon(verdict));
  });
  const telling = results.filter((each) => isFailure(each) && (each.label || each.exception));
  const notes = [
    ...Map.groupBy(telling, (each) => `${each.label ?? "No label"}: ${outcome(each)}`),
  ].map(([note, cases]) => el("li", note, cases.length > 1 && ` (${cases.length} cases)`));
  return el(
    "div.box.hidden-cases",
    el("h3", `Hidden cases: ${counts.join(", ")}`),
    el("div.cells", cells),
    notes.length > 0 && el("ul", notes.slice(0, MAX_NOTES)),
    notes.length > MAX_NOTES && el("p.muted", `And ${notes.length - MAX_NOTES} more kinds.`),
  );
}

function heading(title, summary, { milliseconds, warning }) {
  const time = milliseconds && `${Math.round(milliseconds).toLocaleString()} ms`;
  return [
    el("div.verdict", title, el("span", summary), time && el("span.muted.time", time)),
    warning && notice(warning),
  ];
}

// A learner's own input may be out of bounds, so it is only compared, and never judged.
function comparison(report, options) {
  const titles = {
    accepted: "Same as the reference",
    wrong_answer: "Differs from the reference",
    judge_error: "Not compared",
  };
  const isExplained = report.verdict !== "accepted";
  return [
    heading(el("h2", titles[report.verdict] ?? "No answer"), "on your input", options),
    isExplained && el("p.message", withCode(report.message.replace(/^Example 1: /, ""))),
    el("div.case.unjudged", details({ ...report.cases[0], message: "" }, report, options)),
    topLevel(report),
    isExplained && el("p.muted", UNCHECKED),
  ];
}

// `options` holds the `problem`. It may hold `own`, `pictures`, `warning`, `milliseconds`, a
// node for `figures`, what to offer once `solved`, and `goTo` for the lines of a traceback.
export function results(report, options) {
  if (options.own && !ABOUT_THE_CODE.includes(report.verdict)) return comparison(report, options);
  const failure = report.import_failure;
  const isSolved = report.verdict === "accepted" && report.scope === "all";
  const tally = `${report.passed} of ${report.total} ${report.scope === "all" ? "cases" : "examples"}`;
  const title = el(`h2.${tone(report.verdict)}`, capitalised(report.verdict));
  const failsInView = report.counterexample || report.cases.some((c) => !c.hidden && isFailure(c));
  return [
    heading(title, options.own ? "" : `${tally} passed`, options),
    !isSolved && el("p.message", withCode(report.message)),
    report.held && notice(`This may not be your mistake: ${report.held}.`),
    figure(report),
    options.figures,
    report.demo && box("printed", "Your code at work", report.demo),
    report.verdict === "accepted" && options.solved,
    report.hint && el("p.hint", icon("bulb"), el("span", el("b", "Hint "), withCode(report.hint))),
    failure
      ? [traceback(failure.traceback, options.goTo), box("printed", "Printed", failure.printed)]
      : failsInView
        ? [visible(report, options), hidden(report)]
        : [hidden(report), visible(report, options)],
    topLevel(report),
    failedCells(report),
    report.confinement === "partial" &&
      el("p.muted", withCode("Confinement is partial on this machine. See `judge doctor`.")),
  ];
}

// The last line of solution.py in the first traceback, and what happened there.
export function errorPlace(report) {
  const cases = report.cases.concat(report.counterexample ?? []);
  const source = report.import_failure ?? cases.find((result) => result.traceback);
  const frame = source?.traceback.findLast(({ file }) => file === FILE);
  const text = source?.message ?? report.message.replace(/^.*?, line \d+: /, "");
  return frame && { line: frame.line, text };
}

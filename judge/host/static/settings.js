// The event's times and rules. Only what the organiser has changed is sent, or kept from an update.

import { $ } from "/static/dom.js";
import { now } from "./feed.js";
import { acting, put } from "./parts.js";

const form = $("#settings");
const fields = [...form.querySelectorAll("input[name]")];
const edited = new Set();

function localTime(seconds) {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16);
}

function read({ type, value, checked }) {
  if (type === "checkbox") return checked;
  if (value === "") return null;
  return type === "number" ? Number(value) : new Date(value).getTime() / 1000;
}

export function showSettings(settings) {
  for (const field of fields) {
    // A date that is half typed has not yet counted as input.
    if (edited.has(field) || field.validity.badInput) continue;
    const value = settings[field.name];
    if (field.type === "checkbox") field.checked = value;
    else {
      const text = value === null ? "" : field.type === "number" ? String(value) : localTime(value);
      if (field.value !== text) field.value = text;
    }
  }
}

async function send(changes) {
  const settings = await put("organiser/settings", changes);
  for (const field of fields) if (field.name in changes) edited.delete(field);
  showSettings(settings);
  return edited.size ? "That is done. Your other changes are not saved yet." : "Saved.";
}

export function setUpSettings() {
  const said = $("#settings .said");
  $("#zone").textContent = Intl.DateTimeFormat().resolvedOptions().timeZone;
  form.oninput = ({ target }) => {
    edited.add(target);
    said.textContent = "Not saved yet.";
  };
  form.onsubmit = acting(said, () => send(Object.fromEntries([...edited].map((each) => [each.name, read(each)]))));
  for (const button of form.querySelectorAll("[data-now]")) {
    const { now: name, question } = button.dataset;
    button.onclick = acting(said, () => (!question || confirm(question)) && send({ [name]: now() }));
  }
  for (const button of form.querySelectorAll("[data-clear]")) {
    const { clear: name, question } = button.dataset;
    button.onclick = acting(said, () => confirm(question) && send({ [name]: null }));
  }
}

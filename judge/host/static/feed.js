// The event as it goes: its clock, its announcements, and whether the server answers.

import { request } from "/static/api.js";
import { $, counted, el, notice } from "/static/dom.js";
import { stored } from "/static/storage.js";
import { draw, moment, pause } from "./parts.js";

const WAIT_SECONDS = 45;
const RETRY_MS = 2000;
const URGENT_SECONDS = 300;

export let event;
let ahead = 0; // By how many seconds the server's clock is ahead of this device's.

export const now = () => Date.now() / 1000 + ahead;

function span(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [days, hours] = [Math.floor(whole / 86400), Math.floor((whole % 86400) / 3600)];
  if (days) return `${counted(days, "day")} ${hours} h`;
  return `${hours}:${new Date(whole * 1000).toISOString().slice(14, 19)}`;
}

function showClock() {
  const { state, start, end } = event;
  const [words, time] = {
    before: [`Starts in ${span(start - now())}`, start],
    open: [end === null ? "Open" : `${span(end - now())} left`, end],
    ended: ["Ended", end],
  }[state];
  $("#clock").textContent = words;
  $("#clock").title = time === null ? "" : moment(time);
  $("#clock").classList.toggle("bad", state === "open" && end !== null && end - now() < URGENT_SECONDS);
}

export const announcement = ({ time, text }, ...more) =>
  el("div.announcement", el("div.across", el("span.muted", moment(time)), more), el("p.message", text));

let readUntil = 0;

// Announcements stand above the page until they are dismissed.
export function showUnread() {
  const key = `read:${event.key}:${event.me.id}`;
  readUntil = Math.max(readUntil, stored.get(key));
  const unread = event.announcements.filter(({ time }) => time > readUntil);
  const onclick = () => {
    stored.set(key, (readUntil = unread.at(-1).time));
    showUnread();
  };
  const banner = () =>
    el(
      "div.notice.news",
      el("span", unread.map(({ time, text }) => el("p.message", el("b", `${moment(time)} `), text))),
      el("button", { onclick }, "Dismiss"),
    );
  draw($("#unread"), unread, () => unread.length > 0 && banner());
}

// A browser opens six connections to a server, so a tab that is out of sight must not hold one.
async function next(version) {
  const changed = new AbortController();
  const listening = { once: true, signal: changed.signal };
  document.addEventListener("visibilitychange", () => changed.abort(), listening);
  try {
    if (document.hidden) return await new Promise((resume) => (changed.signal.onabort = () => resume(null)));
    const query = version === null ? "" : `?${new URLSearchParams({ version, wait: WAIT_SECONDS })}`;
    const signal = AbortSignal.any([changed.signal, AbortSignal.timeout((WAIT_SECONDS + 15) * 1000)]);
    return await request(`event${query}`, { signal });
  } catch (error) {
    if (changed.signal.aborted) return null;
    throw error;
  } finally {
    changed.abort();
  }
}

// Call `onChange` now, whenever the event changes, and when the server is back.
export async function follow(first, onChange) {
  const take = (latest) => {
    [event, ahead] = [latest, latest.now - Date.now() / 1000];
    showClock();
    onChange();
  };
  take(first);
  setInterval(showClock, 500);
  for (let version = first.version; ; ) {
    let latest = null;
    try {
      latest = await next(version);
      draw($("#connection"), "", () => null);
    } catch (error) {
      // The organiser's own new link cuts off a wait that began with the old one, so ask once more.
      const isFinal = error.status === 401 && version === null;
      draw($("#connection"), error.message + (isFinal ? "" : " This page keeps trying."), notice);
      if (isFinal) return;
      await pause(RETRY_MS * (0.5 + Math.random())); // A whole room must not come back at once.
    }
    if (latest && latest.version !== version) take(latest);
    version = latest?.version ?? null;
  }
}

export const titleOf = (id) => event.problems.find((problem) => problem.id === id)?.title ?? id;

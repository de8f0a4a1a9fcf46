// Hand something in, and wait for its verdict. Both outlast a server that is away for a while.

import { randomName, request } from "/static/api.js";
import { el, notice } from "/static/dom.js";
import { isPassing, pause, post } from "./parts.js";

export const UPLOADS = ".ipynb,.zip,.py";
const MAX_UPLOAD_BYTES = 6_000_000; // In base64, this fits a request of 8 MB.
const RETRY_MS = 1500;
const PLACE_SECONDS = 2;
let unconfirmed = 0;

addEventListener("beforeunload", (event) => unconfirmed && event.preventDefault());

export async function upload(file) {
  if (file.size > MAX_UPLOAD_BYTES) {
    throw new Error(`${file.name} is over 6 MB, and was not submitted. Clear its outputs, or leave out its data.`);
  }
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(`${file.name} cannot be read, and was not submitted.`));
    reader.readAsDataURL(file);
  });
  return { name: file.name, file: reader.result.split(",")[1] ?? "" };
}

// The key makes a repeat harmless, if the first was stored and only its answer was lost.
export async function submit(work, show) {
  const body = { ...work, key: randomName() };
  unconfirmed++;
  try {
    for (;;) {
      try {
        return await post("submissions", body);
      } catch (error) {
        if (!isPassing(error)) throw new Error(`Not submitted. ${error.message}`);
        show(notice(`Not submitted yet. ${error.message} Keep this page open, and it tries again.`));
        await pause(RETRY_MS * (0.5 + Math.random()));
      }
    }
  } finally {
    unconfirmed--;
  }
}

function queued(place) {
  const words = place === 0 ? "It is being judged…" : `It is number ${place} in the queue.`;
  return el("p.empty", `Submitted. ${words}`);
}

// Return the submission once it is judged, or null once `isWanted` says no.
export async function judged(id, show, isWanted) {
  for (let wait = 0.3; isWanted(); wait = PLACE_SECONDS) {
    let content;
    try {
      const submission = await request(`submissions/${id}?wait=${wait}`);
      if (submission.report) return isWanted() ? submission : null;
      content = queued(submission.place);
    } catch (error) {
      if (!isPassing(error) && error.status !== 429) throw error;
      content = el("p.empty", `Submitted, and kept. ${error.message}`);
      await pause(RETRY_MS);
    }
    if (isWanted()) show(content);
  }
  return null;
}

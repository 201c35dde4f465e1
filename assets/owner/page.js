// Sends each change as it is made. The cabinet answers with the whole tab, which the page is then made to match.

import { morph } from "./morph.js";
import * as unsaved from "./unsaved.js";

const TYPING_MS = 700;
const RETRY_MS = 2000;
const ANSWER_WITHIN_MS = 20_000;
const DOUBLE_TAP_MS = 800;

const toast = document.getElementById("toast");
const trouble = document.getElementById("unsaved");
const page = () => document.getElementById("page");
const words = document.body.dataset;
const lastSent = new Map();
let queue = Promise.resolve();
let fading, sending;

// Requests go one at a time, so that each answer shows every change before it.
export function inTurn(work) {
  queue = queue.then(work).catch(reportError);
}

export function tell(text, kind = "") {
  toast.textContent = text;
  toast.className = `shown ${kind}`;
  clearTimeout(fading);
  if (kind !== "busy") fading = setTimeout(() => toast.classList.remove("shown"), kind ? 10_000 : 1800 + 60 * text.length);
}

// Gives the cabinet's answer, or null if there was none and it is worth asking again.
export async function ask(address, options = {}) {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS), ...options });
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    return response.status === 429 ? null : { ok: response.ok, isPage, text: await response.text() };
  } catch {
    return null;
  }
}

export function show(answer) {
  if (!answer.isPage) {
    tell(answer.text, "failed");
    showValues();
    return inTurn(refresh);
  }
  const fresh = new DOMParser().parseFromString(answer.text, "text/html");
  const said = fresh.getElementById("page").dataset.toast;
  document.documentElement.lang = fresh.documentElement.lang;
  Object.assign(words, fresh.body.dataset);
  morph(page(), fresh.getElementById("page"));
  showValues();
  if (said) tell(said);
  else if (!page().dataset.tab) toast.classList.remove("shown");
}

export async function refresh() {
  const answer = page().dataset.tab && (await ask(page().dataset.tab));
  if (answer?.isPage) show(answer);
}

// Each field shows the cabinet's value, unless the owner has changed it and that has not been saved yet.
function showValues() {
  const changes = new Map(unsaved.all().map((change) => [change.name, change.value]));
  for (const input of document.querySelectorAll("[data-label]")) {
    const changed = changes.get(input.name);
    if (input.type === "checkbox" || input.type === "radio") {
      input.checked = changed === undefined ? input.defaultChecked : changed === input.value;
    } else if (input.type !== "text" || input !== document.activeElement) {
      const saved = input.options ? input.querySelector("[selected]")?.value : input.defaultValue;
      if (input.value !== (changed ?? saved)) input.value = changed ?? saved;
    }
    mirror(input);
  }
  for (const form of document.querySelectorAll("form.manual")) {
    form.classList.toggle("changed", changesIn(form).length > 0);
  }
  if (!page().dataset.tab) warn(words.lost, unsaved.all());
}

function mirror(input) {
  for (const twin of document.querySelectorAll(`[data-mirrors="${input.name}"]`)) twin.textContent = input.value;
}

function warn(text, changes) {
  trouble.hidden = changes.length === 0;
  trouble.textContent = text.replace("{names}", () => changes.map((change) => change.label).join(", "));
}

const changesIn = (form) => unsaved.all().filter((change) => form.elements.namedItem(change.name));
const automatic = () => unsaved.all().filter((change) => change.automatic);

function post({ name, value, serial }, options) {
  return ask(`${page().dataset.tab}/set`, { method: "POST", body: new URLSearchParams({ name, value, serial }), ...options });
}

// False if the cabinet did not answer, in which case this tries again by itself.
async function saveChanges() {
  for (let change; page().dataset.tab && ([change] = automatic()).length; ) {
    const answer = await post(change);
    if (!answer) {
      warn(words.retrying, automatic());
      saveAfter(RETRY_MS);
      return false;
    }
    trouble.hidden = true;
    if (answer.ok || !answer.isPage) unsaved.drop(change);
    show(answer);
  }
  return true;
}

function saveAfter(wait_ms) {
  clearTimeout(sending);
  sending = setTimeout(() => inTurn(saveChanges), wait_ms);
}

function note(input) {
  const value = input.type === "checkbox" ? String(input.checked) : input.value;
  unsaved.add(input.name, value, input.dataset.label, !input.form.matches(".manual"));
  input.form.classList.add("changed");
  toast.classList.remove("shown");
  mirror(input);
}

function submit(form, submitter) {
  const action = form.getAttribute("action");
  const chooser = form.querySelector("[type=file]");
  const file = chooser?.files[0];
  const body = file ?? new URLSearchParams(new FormData(form));
  if (chooser) chooser.value = "";
  if (chooser ? !file : Date.now() < (lastSent.get(action) ?? 0) + DOUBLE_TAP_MS) return;
  if (file?.size > Number(chooser?.dataset.most)) return tell(chooser.dataset.tooLarge, "failed");
  if (form.dataset.sure && !confirm(form.dataset.sure.replace("{name}", () => file?.name))) return;
  if (submitter?.name) body.set(submitter.name, submitter.value);
  const [changes, tappedAt] = [changesIn(form), Date.now()];
  lastSent.set(action, Infinity);
  if (file) tell(words.sending, "busy");
  inTurn(async () => {
    const answer = (await saveChanges()) && (await ask(action, { method: "POST", body, ...(file && { signal: null }) }));
    // A form that asks first cannot be sent twice by accident.
    lastSent.set(action, form.dataset.sure ? 0 : tappedAt);
    if (!answer) return tell(words.unreachable, "failed");
    if (answer.ok) changes.forEach(unsaved.drop);
    show(answer);
  });
}

// A Pi has no clock battery, so the phone tells it the time.
async function setClock() {
  const told = `clock:${location.pathname.split("/")[1]}`;
  if (!page().dataset.tab || sessionStorage.getItem(told)) return;
  const body = new URLSearchParams({ time: Date.now() / 1000, zone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "" });
  const answer = await ask(`${page().dataset.tab}/clock`, { method: "POST", body });
  if (!answer) return;
  sessionStorage.setItem(told, "yes");
  show(answer);
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.label) return;
  note(target);
  saveAfter(target.matches("[type=text], [type=range]") ? TYPING_MS : 0);
});
document.addEventListener("change", ({ target }) => (target.type === "file" ? submit(target.form) : saveAfter(0)));
document.addEventListener("focusout", ({ target }) => target.type === "text" && setTimeout(showValues));
document.addEventListener("submit", (event) => {
  event.preventDefault();
  document.activeElement.blur();
  if (event.target.hasAttribute("action")) submit(event.target, event.submitter);
});
document.addEventListener("visibilitychange", () => document.hidden || inTurn(refresh));
window.addEventListener("pagehide", () => page().dataset.tab && automatic().forEach((change) => post(change, { keepalive: true })));
window.addEventListener("pageshow", ({ persisted }) => {
  showValues();
  inTurn(saveChanges);
  // The browser may have brought back an old page, or the one before may have saved something as this one loaded.
  const [{ type }] = performance.getEntriesByType("navigation");
  if (persisted || type === "back_forward" || unsaved.savedAt() >= performance.timeOrigin) inTurn(refresh);
  inTurn(setClock);
});
toast.addEventListener("click", () => toast.classList.remove("shown"));

// The Cards tab: sends the chosen photos one at a time, and then goes through them for cropping and naming.

import { ask, inTurn, refresh, show, tell } from "./page.js";

const LOOK_AGAIN_MS = 3000;
const KEY_STEP = 0.02;

const byId = (id) => document.getElementById(id);
const [editor, stage, frame] = ["editor", "stage", "window"].map(byId);
const [form, photo, trouble] = ["form", "img", "[role=alert]"].map((selector) => editor.querySelector(selector));
const { zoom: slider, name: nameField } = form.elements;
const aspect = Number(editor.dataset.aspect);
const cards = () => [...document.querySelectorAll("#deck [data-file]")].map((card) => ({ ...card.dataset }));
const fingers = new Map();
// The card that is being edited comes first.
let waiting = [];
let crop;

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

// The shares of the photo's width and height that are on the card. cabinet/packs/pictures.py crops the same part.
function span() {
  const shape = photo.naturalWidth / photo.naturalHeight || aspect;
  return [Math.min(1, aspect / shape) / crop.zoom, Math.min(1, shape / aspect) / crop.zoom];
}

function move(right, down, scale = 1) {
  crop.zoom = slider.value = clamp(crop.zoom * scale, 1, Number(slider.max));
  if (!photo.naturalWidth) return;
  const [across, tall] = span();
  crop.x = clamp(crop.x - right * across, across / 2, 1 - across / 2);
  crop.y = clamp(crop.y - down * tall, tall / 2, 1 - tall / 2);
  Object.assign(photo.style, {
    width: `${100 / across}%`,
    left: `${50 - (100 * crop.x) / across}%`,
    top: `${50 - (100 * crop.y) / tall}%`,
  });
}

function edit(queue) {
  waiting = queue;
  if (!waiting.length) return editor.close();
  const [card] = waiting;
  crop = { x: Number(card.x), y: Number(card.y), zoom: Number(card.zoom) };
  photo.hidden = trouble.hidden = true;
  photo.src = `deck/photo?${new URLSearchParams({ file: card.file, at: Date.now() })}`;
  slider.value = crop.zoom;
  nameField.value = card.name;
  byId("editing").textContent = card.title;
  byId("keep").textContent = waiting.length > 1 ? editor.dataset.next : editor.dataset.done;
  if (!editor.open) editor.showModal();
}

// Sends a change to the card that is being edited, and goes on to the next one if the cabinet takes it.
function send(action, fields = {}) {
  const body = new URLSearchParams({ file: waiting[0].file, ...fields });
  const buttons = [byId("keep"), byId("remove")];
  buttons.forEach((button) => (button.disabled = true));
  inTurn(async () => {
    const answer = await ask(`deck/${action}`, { method: "POST", body });
    buttons.forEach((button) => (button.disabled = false));
    if (!answer?.isPage) {
      trouble.textContent = answer?.text ?? document.body.dataset.unreachable;
      return void (trouble.hidden = false);
    }
    show(answer);
    const rest = editor.open ? waiting.slice(1).map((card) => card.file) : [];
    edit(cards().filter((card) => rest.includes(card.file)));
  });
}

async function add(files, words) {
  const [added, refusals] = [[], []];
  for (const [index, file] of files.entries()) {
    tell(words.adding.replace("{number}", index + 1).replace("{total}", files.length), "busy");
    const answer =
      file.size > Number(words.most)
        ? { text: words.tooLarge }
        : await ask(`deck/add?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file, signal: null });
    if (!answer?.isPage) {
      refusals.push(`${file.name}: ${answer?.text ?? document.body.dataset.unreachable}`);
      continue;
    }
    show(answer);
    if (!byId("deck")) return; // The page has been locked.
    added.push(byId("deck").dataset.newest);
  }
  await refresh();
  byId("toast").classList.remove("shown");
  const editAdded = () => edit(cards().filter((card) => added.includes(card.file)));
  if (!refusals.length) return editAdded();
  const list = refusals.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  byId("refused").querySelector("ul").replaceChildren(...list);
  byId("refused").onclose = editAdded;
  byId("refused").showModal();
}

// One finger drags the photo, and two also zoom it.
function grip() {
  const [first, second = first] = fingers.values();
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, apart: Math.hypot(first.x - second.x, first.y - second.y) };
}

stage.addEventListener("pointerdown", ({ pointerId, x, y }) => {
  stage.setPointerCapture(pointerId);
  fingers.set(pointerId, { x, y });
});
stage.addEventListener("pointermove", ({ pointerId, x, y }) => {
  if (!fingers.has(pointerId)) return;
  const before = grip();
  fingers.set(pointerId, { x, y });
  const after = grip();
  move((after.x - before.x) / frame.clientWidth, (after.y - before.y) / frame.clientHeight, before.apart ? after.apart / before.apart : 1);
});
stage.addEventListener("lostpointercapture", ({ pointerId }) => fingers.delete(pointerId));
stage.addEventListener("keydown", ({ key }) => {
  const step = { ArrowLeft: [-KEY_STEP, 0], ArrowRight: [KEY_STEP, 0], ArrowUp: [0, -KEY_STEP], ArrowDown: [0, KEY_STEP] }[key];
  if (step) move(...step);
});
slider.addEventListener("input", () => move(0, 0, slider.value / crop.zoom));
photo.addEventListener("load", () => {
  photo.hidden = false;
  move(0, 0);
});

// page.js handles every other form and file chooser, so these events must not reach it.
byId("refused").addEventListener("submit", (event) => event.stopPropagation());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  nameField.blur(); // The keyboard would hide the next photo.
  send("label", { name: nameField.value, ...crop });
});
window.addEventListener(
  "change",
  (event) => {
    if (event.target.id !== "add") return;
    event.stopPropagation();
    const [files, words] = [[...event.target.files], { ...event.target.dataset }];
    event.target.value = "";
    inTurn(() => add(files, words));
  },
  { capture: true },
);

byId("remove").addEventListener("click", () => send("remove"));
byId("close").addEventListener("click", () => editor.close());
document.addEventListener("click", ({ target }) => {
  const card = target.closest("#deck [data-file]");
  if (card) edit([{ ...card.dataset }]);
});

function lookAgain() {
  inTurn(async () => {
    if (byId("preparing")?.hidden === false) await refresh();
    setTimeout(lookAgain, LOOK_AGAIN_MS);
  });
}

frame.style.aspectRatio = aspect;
lookAgain();

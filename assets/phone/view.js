// Draws the state that the cabinet sent. All text goes in as text.

import { BACK, CARDS, SEATS, TEXT } from "./data.js";

const CARD_ASPECT = 1.4;
const LOAD_TRIES = 5;
const LOAD_AGAIN_MS = 500;
// The pig that a player has chosen stands in for the mascot while it has nothing to act out.
const PLAIN_POSE = "pig/idle";

const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A card's picture is copied into the page. A browser that fetched it again would show the Wi-Fi which card it is.
async function load(picture, path) {
  for (let tries = 0; tries < LOAD_TRIES; tries++) {
    const response = await fetch(path).catch(() => null);
    if (response?.ok) {
      picture.src = URL.createObjectURL(await response.blob());
      return picture.decode();
    }
    await new Promise((done) => setTimeout(done, LOAD_AGAIN_MS));
  }
}

// These are held for good, so that a reveal never waits for the network.
const back = element("img", { alt: "" });
const faces = CARDS.map(() => element("img", { alt: "" }));
export const loaded = Promise.allSettled([load(back, BACK), ...CARDS.map(({ picture }, kind) => load(faces[kind], picture))]);

// Calls `fill` only when `value` is new, so that a redraw takes nothing from under a finger.
function update(id, value, fill) {
  const target = byId(id);
  if (target.dataset.value === String(value)) return;
  target.dataset.value = value;
  fill(target);
}

// A drawing takes the seat's colour only if it is part of the page, and not in an <img>.
function tinted(path) {
  const holder = element("span", { className: "tinted" });
  fetch(path)
    .then((response) => response.text())
    .then((text) => holder.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement))
    .catch(() => {}); // The link is down, which the page already says.
  return holder;
}

// The fewest rows in which the cards are nearly as large as they can be, filled evenly.
function layOut(count) {
  const { width, height } = byId("hand").parentElement.getBoundingClientRect();
  const grids = Array.from({ length: count }, (_, index) => {
    const across = Math.ceil(count / (index + 1));
    return { across, size: Math.floor(Math.min(width / across, height / (index + 1) / CARD_ASPECT)) };
  });
  const largest = Math.max(...grids.map(({ size }) => size));
  const { across = 1, size = 0 } = grids.find((grid) => grid.size >= 0.9 * largest) ?? {};
  byId("hand").style.setProperty("--card", `${size}px`);
  byId("hand").style.setProperty("--across", across);
}

// The face is laid out under the back, so turning it up costs a slow phone no more than a quick one.
function card(kind, chosen, onTap) {
  const onclick = () => byId("hand").classList.contains("up") && onTap();
  const made = element("button", { className: "card", onclick }, (faces[kind] ?? back).cloneNode());
  if (kind !== undefined) {
    made.append(element("span", { textContent: CARDS[kind].name }), Object.assign(back.cloneNode(), { className: "back" }));
  }
  made.setAttribute("aria-pressed", chosen);
  return made;
}

function drawPlayer({ seat = 0, pig = null, word = "", letters = 0 }) {
  update("seat", seat, (badge) => {
    document.body.style.setProperty("--seat", SEATS[seat]?.colour ?? "transparent");
    badge.replaceChildren(...(seat ? [tinted(SEATS[seat].shape), element("b", { textContent: seat })] : []));
  });
  update("portrait", pig, (portrait) => {
    const face = element("img", { src: "/characters/happy.svg", alt: "" });
    portrait.replaceChildren(...(pig === null ? [] : [tinted(`/characters/${String(pig).padStart(2, "0")}.svg`), face]));
  });
  byId("word").replaceChildren(
    ...[...word].map((letter, place) => element("span", { textContent: letter, className: place < letters ? "taken" : "" })),
  );
}

export function draw(state, faceUp, actions) {
  const { pig = null, pose = PLAIN_POSE, cue = "", sign = "", buttons = [], size = 0, hand = [], marker = null } = state;
  const subject = size ? "hand" : cue ? "pad" : pig !== null && pose === PLAIN_POSE ? "portrait" : "pose";
  for (const id of ["hand", "pad", "portrait", "pose"]) byId(id).hidden = id !== subject;
  document.body.dataset.cue = cue;
  drawPlayer(state);
  update("pose", pose, (picture) => (picture.src = `/${pose}.svg`));
  update("buttons", buttons, (row) =>
    row.replaceChildren(
      ...buttons.map((name) => element("button", { id: name, textContent: TEXT[`button.${name}`], onclick: () => actions.press(name) })),
    ),
  );
  byId("sign").replaceChildren(...[...sign].map((mark) => element("span", { className: mark === "-" ? "long" : "" })));
  turn(state, faceUp);
  tell(state, faceUp); // The words come first, because they decide how much room the cards have.
  layOut(size);
  byId("hand").replaceChildren(
    ...Array.from({ length: size }, (_, place) => card(hand[place], place === marker, () => actions.choose(place))),
  );
}

export function turn(state, faceUp) {
  byId("hand").classList.toggle("up", faceUp && state.hand?.length > 0);
}

export function tell(state, faceUp) {
  const { say, also } = state.about_cards && !faceUp ? { say: "down" } : state;
  byId("say").textContent = (TEXT[say] ?? TEXT.watch).replace("{seat}", state.seat);
  byId("also").textContent = TEXT[also || `${say}.how`] ?? "";
}

export function tip(key) {
  byId("tip").textContent = TEXT[key] ?? "";
}

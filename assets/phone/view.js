// Draws the state that the cabinet sent. All text goes in as text.

import { CARD_NAMES, TEXT } from "./words.js";

const SEAT_COLOURS = ["#ff7a7a", "#68beff", "#ffd65c", "#80e284", "#d0a0ff", "#ffa854", "#70ece0", "#ffacd6"];
const POSES = {
  won: "cheering", over: "dizzy", out: "ghost", lap: "running", challenge: "shocked", slap_off: "shocked",
  paused: "asleep", resting: "asleep", lost: "asleep", slow: "dizzy", mistyped: "dizzy", expired: "asleep", replaced: "shocked",
};
const DEAD_ENDS = ["mistyped", "expired", "replaced", "left"];
// These are about cards in sight, so they wait for the reveal.
const WITH_CARDS_UP = ["play", "sign", "choose"];
const CARD_ASPECT = 1.4;

const byId = (id) => document.getElementById(id);
const cardPath = (kind) => `/cards/${kind === undefined ? "back" : String(kind).padStart(2, "0")}.svg`;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Held for good, so that a reveal never waits for the network.
const pictures = new Map([undefined, ...CARD_NAMES.keys()].map((kind) => [kind, element("img", { src: cardPath(kind), alt: "" })]));
export const loaded = Promise.allSettled([...pictures.values()].map((picture) => picture.decode()));

function cardWidth(count) {
  const { width, height } = byId("hand").parentElement.getBoundingClientRect();
  const fit = (across) => Math.min(width / across, height / Math.ceil(count / across) / CARD_ASPECT);
  return Math.floor(Math.max(0, ...Array.from({ length: count }, (_, index) => fit(index + 1))));
}

// The face is laid out under the back, so turning it up costs a slow phone no more than a quick one.
function card(kind, chosen, onTap) {
  const onclick = () => byId("hand").classList.contains("up") && onTap();
  const made = element("button", { className: "card", onclick }, pictures.get(kind).cloneNode());
  if (kind !== undefined) {
    const back = Object.assign(pictures.get(undefined).cloneNode(), { className: "back" });
    made.append(element("span", { textContent: CARD_NAMES[kind] }), back);
  }
  made.setAttribute("aria-pressed", chosen);
  return made;
}

// The tiles outlive a redraw, so that a slap on some other pad cannot take one from under a finger.
function drawPads(pads, free, onClaim) {
  const shown = byId("pads");
  const shape = JSON.stringify([Boolean(free), pads.map(([seat, pig]) => [seat, pig])]);
  if (shown.dataset.shape !== shape) {
    shown.dataset.shape = shape;
    shown.className = free ? `of-${pads.length}` : "own";
    shown.replaceChildren(...pads.map(([seat, pig]) => pad(seat, pig, () => onClaim(seat))));
  }
  pads.forEach(([seat, , slapped], place) => {
    const tile = shown.children[place];
    tile.disabled = !free?.includes(seat);
    if (tile.slapped !== undefined && tile.slapped !== slapped) {
      tile.animate({ transform: ["none", "translateY(-9%) scale(1.14)", "none"] }, { duration: 450, easing: "ease-out" });
    }
    tile.slapped = slapped;
  });
}

function pad(seat, pig, onclick) {
  const face = pig === null ? [] : [String(pig).padStart(2, "0"), "happy"];
  const pictures = face.map((name) => element("img", { src: `/characters/${name}.svg`, alt: "" }));
  const made = element("button", { className: "pad", value: seat, onclick });
  made.append(element("div", {}, ...pictures), element("strong", { textContent: seat }));
  made.style.setProperty("--seat", SEAT_COLOURS[seat - 1]);
  return made;
}

export function draw(state, faceUp, actions) {
  const { seat = 0, word = "", letters = 0, sign = "", size = 0, hand = [], marker = null, pads = [] } = state;
  const seated = seat > 0 && state.say !== "confirm";
  byId("seat").textContent = seated ? seat : "";
  document.body.style.setProperty("--seat", seated ? SEAT_COLOURS[seat - 1] : "none");
  document.body.classList.toggle("seated", seated);
  byId("word").replaceChildren(
    ...[...word].map((letter, place) => element("span", { textContent: letter, className: place < letters ? "taken" : "" })),
  );
  byId("sign").replaceChildren(...[...sign].map((mark) => element("span", { className: mark === "-" ? "long" : "" })));
  drawPads(pads, state.free, actions.claim);
  byId("rest").hidden = size > 0 || pads.length > 0;
  const pose = state.say === "stand_in" ? "/marks/robot.svg" : `/pig/${POSES[state.say] ?? "idle"}.svg`;
  if (byId("pig").getAttribute("src") !== pose) byId("pig").src = pose;
  Object.assign(byId("back"), {
    hidden: !(state.undo || state.again),
    textContent: state.undo ? TEXT.undo : TEXT.rejoin,
    onclick: state.undo ? () => actions.claim(0) : actions.joinAgain,
  });
  turn(state, faceUp);
  tell(state, faceUp); // First, because its words decide how much room the cards have.
  byId("hand").style.setProperty("--card", `${cardWidth(size)}px`);
  byId("hand").replaceChildren(
    ...Array.from({ length: size }, (_, place) => card(hand[place], place === marker, () => actions.choose(place))),
  );
}

function lines({ say, also, again }) {
  if (say === "choose" && also) return [also, say]; // A match matters more than the pass.
  return [say, DEAD_ENDS.includes(say) && !again ? "rescan" : (also ?? `${say}.how`)];
}

export function turn(state, faceUp) {
  byId("hand").classList.toggle("up", faceUp && state.hand?.length > 0);
}

export function tell(state, faceUp) {
  const waiting = !faceUp && WITH_CARDS_UP.includes(state.say);
  const [say, also] = waiting ? ["down"] : lines(state);
  byId("say").textContent = TEXT[say].replace("{seat}", state.seat);
  byId("also").textContent = TEXT[also] ?? "";
}

export function tip(key) {
  byId("tip").textContent = TEXT[key] ?? "";
}

// A hand of cards beside a pad. Cards arrive just ahead of time, and turn up at the instant that the cabinet names.

import { DECK, LANGUAGE } from "./data.js";
import { Link } from "./link.js";
import { draw, loaded, tell, tip, turn } from "./view.js";

// New words must be laid out and painted, which would hold up the cards' frame on a slow phone.
const WORDS_FOLLOW_MS = 60;

let state = { say: "lost" };
let link;
let awaited = 0;
let showing = 0;
let coverTimer;
let awakeTip = "awake";

const actions = {
  choose: (place) => link.send({ type: "choose", place }),
  press: (button) => (button === "rejoin" ? link.connect() : link.send({ type: button })),
};

function isFaceUp() {
  return !state.reveal || showing === state.reveal;
}

function render() {
  showTip();
  draw(state, isFaceUp(), actions);
}

function showTip() {
  tip(state.seat ? awakeTip : location.search === "?joined" && !["hold", "let_go"].includes(state.cue) ? "done" : "");
}

function reveal(at, cover, clock) {
  const early = at - clock.now();
  if (early > 1) return setTimeout(() => reveal(at, cover, clock), early);
  showing = at;
  turn(state, isFaceUp());
  setTimeout(() => tell(state, isFaceUp()), WORDS_FOLLOW_MS);
  // Lateness is read in the frame that shows the cards, less the wait for a frame that every screen has.
  requestAnimationFrame(() => link.send({ type: "seen", reveal: at, late_ms: clock.now() - at - 1000 / 60 }));
  clearTimeout(coverTimer);
  if (cover) coverTimer = setTimeout(turnDown, cover - clock.now());
}

function turnDown() {
  showing = 0;
  turn(state, isFaceUp());
  tell(state, isFaceUp());
}

function onState(next) {
  // An iPhone checks the Wi-Fi again only after a real navigation, and only then does its sign-in window offer Done.
  if (next.key && location.search === "?portal") return location.replace("/?joined");
  if (next.language && (next.language !== LANGUAGE || (next.deck ?? "") !== DECK)) return location.reload();
  state = next;
  if (next.revealed) showing = awaited = next.reveal;
  render();
  if (next.reveal && next.reveal !== awaited && link.clock.matched) reveal((awaited = next.reveal), next.cover, link.clock);
}

// Plain HTTP has no wake lock, but a phone does not dim while it plays a video, and a tap may start one.
function stayAwake() {
  const video = document.getElementById("awake");
  const setTip = (key) => () => ((awakeTip = key), showTip());
  video.ontimeupdate = () => video.currentTime > 1 && (video.currentTime = 0); // iOS lets a looping video sleep.
  video.onpause = setTip("awake");
  video.play().then(setTip(""), setTip("dims"));
}

document.documentElement.lang = LANGUAGE;
addEventListener("resize", render);
addEventListener("click", stayAwake);
await loaded;
link = new Link(onState);

// The connection to the cabinet. It comes back by itself after sleep, a reload or lost Wi-Fi.

import { Clock } from "./clock.js";
import { Seal } from "./seal.js";

const FOR_GOOD = 4001;
// This also keeps the phone's radio out of power saving. Any quicker, and pings would queue behind slow ones.
const PING_MS = 100;
const SILENCE_MS = 2500;
const RETRY_MS = 500;
const LAG_STEP_MS = 25;
// For this long, the connection that holds the key may be this page's own last one, which is dead.
const TWICE_AFTER_MS = 3000;

// Private browsing and sign-in windows may refuse storage. The seat then lasts until the page is reloaded.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export class Link {
  constructor(onState) {
    this.onState = onState;
    this.key = stored((store) => store.getItem("key")) ?? "";
    this.lost = false;
    // A hidden page's timers are slowed and its clock may stop, so it leaves rather than miss a reveal.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.hangUp({ say: "lost" }) : this.connect()));
    this.connect();
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN && this.seal.shared) this.socket.send(this.seal.wrap(message));
  }

  connect() {
    if (this.socket || document.hidden) return;
    clearTimeout(this.timer);
    this.clock = new Clock();
    this.seal = new Seal();
    this.heard = performance.now();
    this.lag = this.refusal = null;
    this.socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.socket.send(this.seal.keys.publicKey);
    this.socket.onmessage = (event) => (this.seal.shared ? this.receive : this.join).call(this, new Uint8Array(event.data));
    this.socket.onclose = (event) =>
      event.code === FOR_GOOD ? this.hangUp({ say: "crowded", buttons: ["rejoin"] }) : this.retry();
    this.ping();
  }

  ping() {
    if (performance.now() - this.heard > SILENCE_MS) return this.retry();
    this.send({ type: "ping", sent: performance.now() });
    this.timer = setTimeout(() => this.ping(), PING_MS);
  }

  join(cabinetsKey) {
    this.heard = performance.now();
    this.seal.agree(cabinetsKey);
    this.send({ type: "join", token: this.key, lost: this.lost });
  }

  receive(sealed) {
    this.heard = performance.now();
    const message = this.seal.unwrap(sealed);
    if (!message) return this.retry();
    if ("pong" in message) return this.matchClock(message);
    if (!message.key) return (this.refusal = message.say);
    if (this.key !== message.key) stored((store) => store.setItem("key", message.key));
    this.key = message.key;
    this.lost = false;
    this.twiceSince = null;
    this.onState(message);
  }

  matchClock({ pong, now }) {
    const matched = this.clock.matched;
    this.clock.add(pong, now, this.heard);
    if (!this.clock.matched) return;
    const lag = Math.min(60_000, Math.ceil(this.clock.lag / LAG_STEP_MS) * LAG_STEP_MS);
    if (lag !== this.lag) this.send({ type: "lag", ms: (this.lag = lag) });
    if (!matched) this.send({ type: "ready" });
  }

  retry() {
    this.lost ||= this.refusal !== "twice";
    this.twiceSince = this.refusal === "twice" ? (this.twiceSince ?? performance.now()) : null;
    const twice = this.twiceSince && performance.now() - this.twiceSince > TWICE_AFTER_MS;
    this.hangUp({ say: twice ? "twice" : "lost" });
    this.timer = setTimeout(() => this.connect(), RETRY_MS);
  }

  hangUp(state) {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    this.onState({ pose: "pig/asleep", ...state });
  }
}

// The cabinet's clock, from pings. The quickest trip out and the quickest trip back need not be the same ping,
// so each is looked for apart, which finds the two floors far sooner than the quickest round trip does.

const PINGS_KEPT = 600;
const PINGS_NEEDED = 12;
// A steady link shows its floors at once. A jittery one is given longer to show them.
const PINGS_ENOUGH = 100;
const STEADY_MS = 8;
const RECENT_PINGS = 150;

function steady(trips) {
  const [quickest, , third] = [...trips].sort((one, other) => one - other);
  return third - quickest <= STEADY_MS;
}

export class Clock {
  outs = [];
  backs = [];
  matched = false;

  add(sent, there, back) {
    this.outs = [...this.outs.slice(1 - PINGS_KEPT), there - sent];
    this.backs = [...this.backs.slice(1 - PINGS_KEPT), back - there];
    this.offset = (Math.min(...this.outs) - Math.min(...this.backs)) / 2;
    const count = this.outs.length;
    this.matched ||= count >= PINGS_ENOUGH || (count >= PINGS_NEEDED && steady(this.outs) && steady(this.backs));
  }

  now() {
    return performance.now() + this.offset;
  }

  // The longest that a message has lately taken to get here.
  get lag() {
    return Math.max(0, Math.max(...this.backs.slice(-RECENT_PINGS)) + this.offset);
  }
}

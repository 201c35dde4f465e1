// Sends each form as it changes. The cabinet answers with the whole tab, which takes the place of the old one.

const toast = document.getElementById("toast");
const page = () => document.getElementById("page");
const CLOCK_SLACK_MS = 30 * 60 * 1000;
let fading, lastChanged;
let touching = false;
let unanswered = 0;
let queue = Promise.resolve();

function tell(words, failed = false) {
  toast.textContent = words;
  toast.className = failed ? "shown failed" : "shown";
  clearTimeout(fading);
  fading = setTimeout(() => toast.classList.remove("shown"), failed ? 9000 : 1600);
}

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement;
  const twin = focused.id && fresh.getElementById(focused.id);
  // What a finger is on, or is typing in or choosing from, must not be taken away. Its own change will redraw.
  const inUse = touching || (twin && focused.matches("[type=text], select") && focused !== lastChanged);
  if (inUse && !fresh.querySelector(".notice")) return;
  page().replaceWith(fresh.getElementById("page"));
  document.documentElement.lang = fresh.documentElement.lang;
  if (twin && twin.type !== "text") twin.focus({ preventScroll: true });
  checkClock();
}

async function post(form, address, body) {
  try {
    const response = await fetch(address, { method: "POST", body });
    const text = await response.text();
    if (!response.headers.get("Content-Type").startsWith("text/html")) return refuse(form, text);
    if (unanswered === 1) show(text);
    if (response.ok && !document.querySelector(".notice")) tell(page().dataset.saved);
  } catch {
    refuse(form, page().dataset.unreachable);
  } finally {
    unanswered -= 1;
    form.removeAttribute("aria-busy");
  }
}

function refuse(form, why) {
  if (!form.querySelector("[type=text]")) form.reset();
  form.querySelectorAll("input").forEach(mirror);
  tell(why, true);
}

function send(form, submitter) {
  const chooser = form.querySelector("[type=file]");
  const file = chooser?.files[0];
  if (chooser && !file) return;
  if (file?.size > Number(chooser?.dataset.most)) return refuse(form, chooser.dataset.tooLarge);
  if (!form.reportValidity()) return;
  const sure = form.dataset.sure ?? form.querySelector("[data-sure-empty]:placeholder-shown")?.dataset.sureEmpty;
  if (sure && !confirm(file ? sure.replace("{name}", () => file.name) : sure)) return form.reset();
  const body = file ?? new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  toast.classList.remove("shown");
  form.setAttribute("aria-busy", "true");
  unanswered += 1;
  queue = queue.then(() => post(form, form.getAttribute("action"), body)); // In order, so that the last change stands.
}

function mirror(input) {
  if (!input.id) return;
  for (const twin of document.querySelectorAll(`output[for="${input.id}"], [data-mirrors="${input.id}"]`)) {
    twin.textContent = input.value;
  }
}

// A Pi with no battery and no internet loses the time whenever it is unplugged.
function checkClock() {
  const clock = document.getElementById("clock");
  if (clock) clock.hidden = Math.abs(new Date(clock.dataset.now) - Date.now()) < CLOCK_SLACK_MS;
}

document.addEventListener("input", (event) => mirror(event.target));
document.addEventListener("change", (event) => {
  lastChanged = event.target;
  send(event.target.form);
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.matches(".field")) document.activeElement.blur(); // Its change has been sent already.
  else send(event.target, event.submitter);
});
for (const kind of ["pointerdown", "pointerup", "pointercancel"]) {
  document.addEventListener(kind, (event) => (touching = kind === "pointerdown" && event.target.matches(".field input")));
}
toast.addEventListener("click", () => toast.classList.remove("shown"));
checkClock();

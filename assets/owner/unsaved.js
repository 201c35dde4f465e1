// The changes that the cabinet has not yet said it has saved. They outlast a reload, a change of tab and a lost link.

const STORE = `owner:${location.pathname.split("/")[1]}`;

// Another tab of the page may have changed the store while this one waited in the browser's history.
function load() {
  return JSON.parse(sessionStorage.getItem(STORE)) ?? { changes: {}, serial: 0, savedAt: 0 };
}

function update(change) {
  const state = load();
  change(state);
  sessionStorage.setItem(STORE, JSON.stringify(state));
}

export const all = () => Object.values(load().changes);
export const savedAt = () => load().savedAt;

// An `automatic` change is sent by the page. Any other waits for its form's Save button.
export function add(name, value, label, automatic) {
  update((state) => {
    state.serial = Math.max(state.serial + 1, Date.now());
    state.changes[name] = { name, value, label, automatic, serial: state.serial };
  });
}

// The setting may have been changed again meanwhile, and then that later change stays.
export function drop({ name, serial }) {
  update((state) => {
    if (state.changes[name]?.serial === serial) delete state.changes[name];
    state.savedAt = Date.now();
  });
}

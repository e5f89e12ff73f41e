// Progress, kept in the browser. Where that is forbidden or full, it lasts as long as the page.

const STORAGE_PREFIX = "shukuma:";
const unstored = new Map();

export function recalled(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(STORAGE_PREFIX + key));
  } catch {
    return null;
  }
}

/** Whether it will outlast the page. */
export function remember(key, value) {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, JSON.stringify(value));
    return false;
  }
}

export function whenAnotherTabStores(listener) {
  addEventListener("storage", ({ key }) => listener(key?.slice(STORAGE_PREFIX.length)));
}

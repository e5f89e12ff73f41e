// Building the page. Children are nodes or plain text, so nothing can become markup.

export function byId(id) {
  return document.getElementById(id);
}

function present(children) {
  return children.flat(Infinity).filter(Boolean);
}

/** The name may end in classes, as in `span.box`. A property that starts with `on` listens. */
export function element(name, properties = {}, ...children) {
  const [tagName, ...classes] = name.split(".");
  const made = document.createElement(tagName);
  made.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(properties)) {
    if (key.startsWith("on")) made[key] = value;
    else made.setAttribute(key, value);
  }
  made.append(...present(children));
  return made;
}

/** Whatever had the keyboard keeps it, if it comes back with the same `data-key`. */
export function fill(id, ...children) {
  const container = byId(id);
  const key = container.contains(document.activeElement) && document.activeElement.dataset.key;
  container.replaceChildren(...present(children));
  if (key) container.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}

/** For screen readers alone. */
export function unseen(text) {
  return element("span.unseen", {}, text);
}

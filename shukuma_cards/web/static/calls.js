// Talking to Shukuma, and remembering things between pages. Every page loads it.

const NO_ANSWER =
  "Shukuma is not answering. Check that its window is still open. Nothing that you typed is lost.";

// The browser has the key by now, and it should not be on show, least of all on a projector.
const address = new URL(location);
if (address.searchParams.has("key")) {
  address.searchParams.delete("key");
  history.replaceState(null, "", address);
}

function shelf(storage) {
  const full = (name) => `shukuma/${document.documentElement.dataset.folder}/${name}`;
  return {
    get(name) {
      try {
        return JSON.parse(window[storage].getItem(full(name)));
      } catch {
        return null;
      }
    },
    set(name, value) {
      try {
        window[storage].setItem(full(name), JSON.stringify(value));
      } catch {
        // It is full or forbidden, and the page works without it.
      }
    },
  };
}

export const inThisBrowser = shelf("localStorage");
export const inThisTab = shelf("sessionStorage");

// A duplicated tab copies its storage, so the name is handed on only by a page that is leaving.
const tab = inThisTab.get("tab") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
inThisTab.set("tab", null);
addEventListener("pagehide", () => inThisTab.set("tab", tab));

/** The answer as an object. It has an `error` if the call failed, and a `page` if it got one. */
export async function call(url, body, method = body === undefined ? "GET" : "POST") {
  const isFile = body instanceof Blob;
  let answer;
  try {
    const response = await fetch(url, {
      method,
      body: isFile ? body : JSON.stringify(body),
      headers: { "X-Tab": tab, "Content-Type": `application/${isFile ? "octet-stream" : "json"}` },
    });
    const [kind, text] = [response.headers.get("Content-Type") ?? "", await response.text()];
    if (kind.includes("json")) answer = JSON.parse(text);
    else answer = response.ok ? { page: text } : { error: text, isCutOff: true };
  } catch {
    answer = { error: NO_ANSWER, isCutOff: true };
  }
  const banner = document.getElementById("offline");
  banner.hidden = !answer.isCutOff;
  setText(banner, answer.isCutOff ? answer.error : "");
  return answer;
}

/** Only if it differs, or a screen reader would say it again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export function noticeItems(notices = []) {
  return notices.map((text) => element("li", {}, text));
}

/** Runs each task when those before it have finished, so that changes arrive in order. */
export function queue() {
  let last = Promise.resolve();
  return (task) => {
    last = last.then(task).catch(reportError);
    return last;
  };
}

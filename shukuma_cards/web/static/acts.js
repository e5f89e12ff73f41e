// A desk's small forms, each of which does one thing at once.

import { call, element, noticeItems, setText } from "./calls.js";

export function say({ said = "", notices = [] }) {
  const list = element("ul", { className: "notices" }, ...noticeItems(notices));
  document.getElementById("said").replaceChildren(said, ...(notices.length ? [list] : []));
}

/** `inTurn` is the page's queue, and `done` is given each form, its answer and its values. */
export function setUpActs(inTurn, done) {
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.dataset.act) return;
    event.preventDefault();
    const values = Object.fromEntries(new FormData(form, event.submitter));
    // Emptied at once, since the typist is already on to the next.
    const typed = "keeps" in form.dataset ? null : form.elements.typed;
    if (typed) typed.value = "";
    inTurn(async () => {
      const answer = await call(form.dataset.act, values);
      const place = form.querySelector(".error");
      if (place) setText(place, answer.error ?? "");
      else if (answer.error) say({ notices: [answer.error] });
      if (answer.go) location.assign(answer.go);
      else if (answer.said) say(answer);
      done(form, answer, values);
    });
  });
}

// Sending a form: its progress, cancelling it, and what came of it.

import { readForm, showError } from "./boxes.js";
import { call, element, inThisTab, noticeItems, setText } from "./calls.js";

export function setUpJob(form, finished = () => {}) {
  const [progress, made] = [form.querySelector(".progress"), form.querySelector(".made")];
  const shelved = `task/${location.pathname}${location.search}/${form.id}`;
  let isBusy = false;

  function setBusy(busy) {
    isBusy = busy;
    for (const button of form.querySelectorAll(".actions .row button:not([type])")) {
      button.setAttribute("aria-disabled", busy);
    }
  }

  function showProgress({ task, label, done, total }) {
    const bar = progress.querySelector("progress");
    inThisTab.set(shelved, task);
    setText(progress.querySelector("[role=status]"), `${label}…`);
    if (done < total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
    progress.hidden = false;
  }

  async function follow(first) {
    setBusy(true);
    made.replaceChildren();
    let answer = await first;
    for (; answer.task; answer = await call(`/tasks/${answer.task}`)) showProgress(answer);
    if (!answer.isCutOff) inThisTab.set(shelved, null);
    progress.hidden = true;
    setBusy(false);
    showError(form, answer, { takesFocus: true });
    if (answer.error) {
      made.append(element("ul", { className: "notices" }, ...noticeItems(answer.notices)));
      return;
    }
    made.innerHTML = answer.made;
    made.focus({ preventScroll: true });
    made.scrollIntoView({ block: "nearest" });
    finished(answer);
    if (answer.go) location.assign(answer.go);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const address = event.submitter?.dataset.address ?? form.dataset.address;
    if (!isBusy) follow(call(address, readForm(form)));
  });
  progress.querySelector(".cancel").addEventListener("click", () => {
    call(`/tasks/${inThisTab.get(shelved)}/cancel`, {});
  });
  // A job goes on while its page is away.
  if (inThisTab.get(shelved)) follow(call(`/tasks/${inThisTab.get(shelved)}`));
}

// The director's forms.

import { fillForm, setUpBoxes, showReadings } from "./boxes.js";
import { setUpJob } from "./job.js";
import { refresh } from "./live.js";
import { setUpPreview } from "./preview.js";

// Sending one of these twice would do it twice, so each is emptied once it is done.
// A division that was chosen for one latecomer must not pass to the next.
const DONE_ONCE = ["adjust", "late", "rename", "withdraw"];

for (const form of document.querySelectorAll("form.job")) {
  setUpBoxes(form);
  if (form.querySelector(".reading")) setUpPreview(form, null);
  setUpJob(form, () => {
    if (DONE_ONCE.includes(form.id)) {
      fillForm(form, {});
      showReadings(form);
    }
    refresh();
  });
}

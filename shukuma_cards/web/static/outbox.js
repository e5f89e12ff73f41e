// A sheet's lines on their way. Their order bears on the score, so none passes one that failed.

import { unsavedFrom } from "./unsaved.js";

/** `inTurn` is the page's queue. `deliver` sends one item, and gives the answer. */
export function outboxFor(box, inTurn, deliver) {
  const unsaved = unsavedFrom(box, ({ action }) => {
    if (action === "afresh" && items[0]?.action === "line") items[0].action = action;
    sendWaiting();
  });
  const { items } = unsaved;

  function sendInTurn(item) {
    inTurn(async () => {
      if (item !== items[0] || item.why) return;
      const answer = await deliver(item);
      if (answer.error) unsaved.fail(item, answer);
      else unsaved.drop(item);
    });
  }

  function sendWaiting() {
    unsaved.show();
    for (const item of items) sendInTurn(item);
  }

  if (items[0] && !items[0].why) unsaved.fail(items[0], { error: "It may not have been saved." });
  return {
    isEmpty: () => items.length === 0,
    isStuck: () => Boolean(items[0]?.why),
    stopRetyping: unsaved.release,
    send(item) {
      const retyped = unsaved.release();
      if (retyped) {
        Object.assign(retyped, { typed: item.typed, why: null, isCutOff: false });
        return sendWaiting();
      }
      items.push(item);
      unsaved.show();
      sendInTurn(item);
    },
    /** Once Shukuma answers again. */
    resume() {
      if (!items[0]?.isCutOff) return;
      Object.assign(items[0], { why: null, isCutOff: false });
      sendWaiting();
    },
  };
}

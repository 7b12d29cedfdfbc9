// What all dialogs share, and those that belong to no one view.

import { byId, isTaken, setText, typed } from "./dom.js";
import { listVariants } from "./play/help.js";

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // A dialog has no padding, so a press on the element itself is on its backdrop.
    let isOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => (isOutside = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      const closes = target instanceof Element && target.closest("[data-closes]");
      if (closes || (isOutside && target === dialog)) dialog.close();
    });
  }

  const openHelp = () => {
    listVariants();
    typed("help", HTMLDialogElement).showModal();
  };
  byId("show-help").addEventListener("click", openHelp);
  addEventListener("keydown", (event) => event.key === "?" && !isTaken(event) && openHelp());
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {string} verb the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirmFirst(question, detail, verb) {
  const dialog = typed("confirm", HTMLDialogElement);
  setText(byId("confirm-title"), question);
  setText(byId("confirm-detail"), detail);
  setText(byId("confirm-yes"), verb);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** @param {() => string} currentHash */
export function setUpSharing(currentHash) {
  const link = typed("link", HTMLInputElement);
  byId("show-share").addEventListener("click", () => {
    const hash = currentHash();
    link.value = new URL(`#${hash}`, location.href).href;
    setText(byId("share-id"), hash);
    setText(byId("copied"), "");
    byId("share-game").hidden = byId("play").hidden;
    byId("share-local").hidden = location.protocol !== "file:";
    typed("share", HTMLDialogElement).showModal();
  });
  byId("copy").addEventListener("click", async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      setText(byId("copied"), "Copied.");
    } catch {
      setText(byId("copied"), "The browser would not copy it. It is selected for you to copy.");
    }
  });
}

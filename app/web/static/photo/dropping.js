// A file that is dropped or pasted goes to the drawing or the shape: the one that it lands on, or the card's own.

import { byId } from "../dom.js";

const INPUT = ".takes-photos [type=file]:not([capture])";

export function takeDroppedFiles() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") && inputFor(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => handOver(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    // Cells from a spreadsheet come as text and as a picture of it.
    const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
    if (!(isTyping && event.clipboardData?.types.includes("text/plain"))) handOver(event, event.clipboardData);
  });
}

/** @param {Event} event @param {DataTransfer | null} transfer */
function handOver(event, transfer) {
  const input = inputFor(event);
  if (!input || !transfer?.files.length) return;
  event.preventDefault();
  if (document.querySelector("dialog[open]")) return;
  input.files = transfer.files;
  input.scrollIntoView({ block: "nearest" });
  input.dispatchEvent(new Event("change"));
}

/** @param {Event} event */
function inputFor({ target }) {
  const field = target instanceof Element ? target.closest(".field") : null;
  const input = field?.querySelector(INPUT) ?? byId("main-fields").querySelector(INPUT);
  return input instanceof HTMLInputElement && !byId("kit-view").hidden ? input : null;
}

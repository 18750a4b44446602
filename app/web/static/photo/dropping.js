// A file that is dropped or pasted goes to the chooser that it lands on, or else to the card's or the first screen's own.

import { byId } from "../dom.js";

const INPUT = ":is(.takes-photos, [data-field=saved], [data-field=file]) [type=file]:not([capture])";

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
  if (!byId("home-view").hidden) return byId("open-file");
  const field = target instanceof Element ? target.closest("#named-files > *, .field") : null;
  const main = byId("main-fields");
  const input = field?.querySelector(INPUT) ?? main.querySelector(".lacking [type=file]") ?? main.querySelector(INPUT);
  return input instanceof HTMLInputElement && !byId("kit-view").hidden ? input : null;
}

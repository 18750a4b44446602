// The controls that take a file: a chooser, one that takes photos too, and the drawing pad.

import { Refusal } from "../api.js";
import { element, setText } from "../dom.js";
import { drawingPad } from "../draw/pad.js";
import { t } from "../i18n.js";
import { uploadIn, uploadOf } from "../kit/uploads.js";
import { lookInto } from "../open/reading.js";
import { lineReader } from "../photo/reading.js";
import { state } from "../state.js";

/** @param {FormField} field @param {OnChange} change @param {ReadFile} [read] */
export function fileChooser(field, change, read = uploadOf) {
  const input = element("input", { type: "file", id: field.id, accept: field.accept, class: "unseen" });
  input.multiple = Boolean(field.isMultiple);
  const name = element("span");
  const remove = element("button", { type: "button", "aria-label": t("Remove the file") }, "×");
  const chosen = element("p", { class: "chosen" }, name, remove);
  const note = element("p", { class: "error", role: "alert" });
  const news = element("p", { class: "hint", role: "status" });
  let reading = new AbortController();
  const startAfresh = () => {
    reading.abort();
    reading = new AbortController();
    setText(note, "");
    setText(news, "");
    return reading.signal;
  };
  /** @param {HTMLInputElement} source */
  const take = async (source) => {
    const files = [...(source.files ?? [])];
    if (!files.length) return;
    source.value = ""; // so that the same file can be opened again, once it is mended
    const signal = startAfresh();
    const isInView = () => !signal.aborted && input.isConnected && !input.closest("[hidden]");
    try {
      const upload = await read(files[0], { files, signal, isInView, tell: (text) => setText(news, text) });
      if (upload && isInView()) change({ upload });
    } catch (error) {
      if (signal.aborted) return;
      if (!chosen.hidden && isInView()) change(""); // or the last file's sheets would pass for this one's
      setText(news, "");
      setText(note, error instanceof Refusal ? error.message : t("That didn't work."));
    }
  };
  input.onchange = () => take(input);
  remove.onclick = () => {
    input.focus();
    startAfresh();
    change("");
  };
  /** @type {Control["show"]} */
  const show = (value) => {
    chosen.hidden = !uploadIn(value);
    setText(name, uploadIn(value)?.name ?? "");
  };
  const button = element("label", { class: "button" }, input, t("Open a file"));
  return { nodes: [element("div", { class: "chooser" }, button, chosen, news, note)], show, take };
}

/** Only a reprint begins with the file's own options. @param {FormField} field @param {OnChange} change @param {Card} card */
export function savedChooser(field, change, card) {
  return fileChooser(field, change, async (file, { signal }) => {
    const { saved, ...plain } = (await lookInto(file, "saved", signal)).upload;
    return card.product === "print" ? { ...plain, saved } : plain;
  });
}

/** For the drawing and the shape. @param {FormField} field @param {OnChange} change */
export function photoChooser(field, change) {
  const chooser = fileChooser(field, change, lineReader(field));
  const camera = element("input", { type: "file", accept: "image/*", capture: "environment", class: "unseen" });
  camera.onchange = () => chooser.take(camera);
  const [node] = chooser.nodes;
  node.classList.add("takes-photos");
  node.firstChild?.after(
    element("label", { class: "button with-camera" }, camera, t("Take a photo")),
    element("p", { class: "hint with-mouse" }, t("You can also drop or paste a photo here.")),
  );
  return chooser;
}

/**
 * The pad is put away while a file is open, since the board is then the file's.
 * @param {Field} field @param {OnChange} change @returns {Control}
 */
export function drawing(field, change) {
  const file = photoChooser({ ...field, id: undefined }, change);
  state.display.pad ??= drawingPad();
  const { pad } = state.display;
  /** @type {Control["show"]} */
  const show = () => {
    const opened = state.place.kit.values.from;
    file.show(opened);
    pad.node.hidden = Boolean(opened);
    pad.show();
  };
  return { nodes: [...file.nodes, pad.node], show, isGroup: true, explainsItself: true };
}

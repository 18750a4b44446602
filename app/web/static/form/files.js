// The controls that take a file: a chooser, and the drawing pad.

import { Refusal } from "../api.js";
import { element, setText } from "../dom.js";
import { mountPad } from "../draw/pad.js";
import { t } from "../i18n.js";
import { uploadIn, uploadOf } from "../kit/uploads.js";
import { state } from "../state.js";
import { keep } from "../storage.js";

/**
 * @param {FormField} field @param {OnChange} change @param {(file: File) => Promise<Upload>} [read]
 */
export function fileChooser(field, change, read = (file) => uploadOf(file, false)) {
  const input = element("input", { type: "file", id: field.id, accept: field.accept, class: "unseen" });
  const name = element("span");
  const remove = element("button", { type: "button", "aria-label": t("Remove the file") }, "×");
  const chosen = element("p", { class: "chosen" }, name, remove);
  const note = element("p", { class: "error", role: "alert" });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    setText(note, "");
    try {
      const upload = await read(file);
      if (input.isConnected) change({ upload });
    } catch (error) {
      setText(note, error instanceof Refusal ? error.message : t("That didn't work."));
    }
    input.value = ""; // so that the same file can be opened again, once it is mended
  };
  remove.onclick = () => {
    input.focus();
    setText(note, "");
    change("");
  };
  /** @type {Control["show"]} */
  const show = (value) => {
    chosen.hidden = !uploadIn(value);
    setText(name, uploadIn(value)?.name ?? "");
  };
  const button = element("label", { class: "button" }, input, t("Open a file"));
  return { nodes: [element("div", { class: "chooser" }, button, chosen, note)], show };
}

/**
 * The pad is put away while a file is open, since the board is then the file's.
 * @param {Field} field @param {OnChange} change @returns {Control}
 */
export function drawing(field, change) {
  const file = fileChooser({ ...field, id: undefined }, change);
  state.display.pad ??= element("div", { id: "pad" });
  const { pad } = state.display;
  /** @type {Control["show"]} */
  const show = () => {
    const opened = state.place.kit.values.from;
    file.show(opened);
    pad.hidden = Boolean(opened);
    if (!pad.firstChild) mountPad(pad, drawn);
  };
  /** @param {string | null} svg */
  const drawn = (svg) => {
    if (svg === state.kept.doodle) return;
    keep({ doodle: svg });
    if (pad.isConnected && !pad.hidden) change("", { isTyping: true });
  };
  return { nodes: [pad], afterHint: file.nodes, show, isGroup: true, explainsItself: true };
}

// The controls that take a file: a chooser, and the drawing pad.

import { Refusal } from "../api.js";
import { element, setText } from "../dom.js";
import { mountPad } from "../draw/pad.js";
import { isTooLarge, uploadOf } from "../kit/uploads.js";
import { here } from "../navigation.js";
import { get, set } from "../state.js";
import { t } from "../i18n.js";

// With `isReprint`, the file's own settings come with it.
export function fileChooser(field, change, isReprint = false) {
  const input = element("input", { type: "file", id: field.id, accept: field.accept, class: "unseen" });
  const name = element("span");
  const remove = element("button", { type: "button", "aria-label": t("Remove the file") }, "×");
  const chosen = element("p", { class: "chosen" }, name, remove);
  const note = element("p", { class: "error", role: "alert" });
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    setText(note, "");
    try {
      if (isTooLarge(file)) throw new Refusal(t("This file is too large."));
      const upload = await uploadOf(file, isReprint);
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
  const show = (value) => {
    chosen.hidden = !value?.upload;
    setText(name, value?.upload?.name ?? "");
  };
  const button = element("label", { class: "button" }, input, t("Open a file"));
  return { nodes: [element("div", { class: "chooser" }, button, chosen, note)], show };
}

let pad; // mounted once, and moved into each new form

// The pad is put away while a file is open, since the board is then the file's.
export function drawing(field, change) {
  const file = fileChooser({ ...field, id: null }, change);
  const show = () => {
    const opened = here().kit.values.from;
    file.show(opened);
    pad.hidden = Boolean(opened);
    if (!pad.firstChild) mountPad(pad, { onChange: drawn });
  };
  const drawn = (svg) => {
    if (svg === get("doodle")) return;
    set("doodle", svg);
    if (pad.isConnected && !pad.hidden) change("", { isTyping: true });
  };
  pad ??= element("div", { id: "pad" });
  return { nodes: [pad], afterHint: file.nodes, show, isGroup: true, explainsItself: true };
}

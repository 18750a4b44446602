// The controls that take a file: a chooser, the class list and the drawing pad.

import { element, setText } from "../dom.js";
import { mountPad } from "../draw/pad.js";
import { doodle, keepDoodle, keepFile, MOST_BYTES, uploadOf } from "../kit/uploads.js";
import { here } from "../navigation.js";
import { t } from "../words.js";
import { textBox } from "./text.js";

export function fileChooser(field, change) {
  const input = element("input", { type: "file", id: field.id, accept: field.accept, class: "unseen" });
  const name = element("span");
  const remove = element("button", { type: "button", "aria-label": t("Remove the file") }, "×");
  const chosen = element("p", { class: "chosen" }, name, remove);
  const note = element("p", { class: "error", role: "alert" });
  let shown;
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const value = file.size <= MOST_BYTES && (await keepFile(file).catch(() => null));
    input.value = ""; // so that the same file can be opened again, once it is mended
    if (!value) setText(note, value === null ? t("That didn't work.") : t("This file is too large."));
    else if (input.isConnected) change(value);
  };
  remove.onclick = () => {
    input.focus();
    change("");
  };
  const show = (value) => {
    const upload = value?.upload !== doodle.upload && uploadOf(value);
    chosen.hidden = !upload;
    setText(name, upload?.name ?? "");
    if (upload === shown) return;
    shown = upload;
    setText(note, upload && !value.isKept ? t("This file is large. Open it again if you reload the page.") : "");
  };
  const button = element("label", { class: "button" }, input, t("Open a file"));
  return { nodes: [element("div", { class: "chooser" }, button, chosen, note)], show };
}

export function classList(field, change) {
  const pasted = textBox({ ...field, default: "Ada\nBen\nChloé\n…" }, change, "textarea");
  const file = fileChooser({ ...field, id: null }, change);
  const count = element("b", { id: "entrant-count", role: "status" });
  const names = element("ul", { "aria-labelledby": count.id });
  const read = element("div", { id: "entrants", tabindex: 0, role: "group", "aria-labelledby": count.id });
  read.append(count, names);
  let shown = null;
  const show = (value, result) => {
    pasted.show(value);
    file.show(value);
    if (result === shown) return;
    shown = result;
    const entrants = result?.facts.entrants ?? [];
    setText(count, t("Names read: {count}", { count: entrants.length }));
    names.replaceChildren(...entrants.map((entrant) => element("li", {}, entrant)));
  };
  return { nodes: pasted.nodes, afterHint: [...file.nodes, read], show };
}

let pad; // mounted once, and moved into each new form

export function drawing(field, change) {
  const file = fileChooser({ ...field, id: null }, change);
  const show = (value) => {
    file.show(value);
    if (!pad.firstChild) mountPad(pad, { onChange: drawn });
  };
  const drawn = (svg) => {
    const hasChanged = keepDoodle(svg);
    const isUnused = svg && !here().kit?.values.from;
    if (pad.isConnected && (hasChanged || isUnused)) change(doodle, { isTyping: true });
  };
  pad ??= element("div", { id: "pad" });
  return { nodes: [pad], afterHint: file.nodes, show, isGroup: true, explainsItself: true };
}

// The visitor's own pictures: a chooser for each, and one value that holds them all.

import { element } from "../dom.js";
import { uploadIn } from "../kit/uploads.js";
import { shrunk } from "../photo/sending.js";
import { state } from "../state.js";
import { fileChooser } from "./files.js";

/** @param {Field} field @param {OnChange} change @returns {Control} */
export function pictureChoosers(field, change) {
  /** @param {string} name @param {Value} value */
  const set = (name, value) => {
    const { [name]: _, ...parts } = uploadIn(state.place.kit.values[field.name])?.parts ?? {};
    const upload = uploadIn(value);
    if (upload) parts[name] = upload;
    change(Object.keys(parts).length ? { upload: { name: field.name, data: "", parts } } : "");
  };
  const rows = field.choices.map(({ value: name, label }) => {
    const id = `field-${field.name}-${name}`;
    const chooser = fileChooser({ ...field, id }, (value) => set(name, value), shrunk);
    const node = element("div", { class: "own-picture" }, element("label", { for: id }, label), ...chooser.nodes);
    return { name, chooser, node };
  });
  /** @type {Control["show"]} */
  const show = (value) => {
    for (const { name, chooser } of rows) {
      const upload = uploadIn(value)?.parts?.[name];
      chooser.show(upload ? { upload } : "");
    }
  };
  return { nodes: rows.map(({ node }) => node), show, isGroup: true };
}

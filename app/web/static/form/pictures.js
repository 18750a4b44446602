// The visitor's own pictures: a chooser for each, and one value that holds them all.

import { Refusal, read } from "../api.js";
import { element } from "../dom.js";
import { t } from "../i18n.js";
import { uploadIn, uploadOf } from "../kit/uploads.js";
import { copyOf, isPicture, sendPhoto } from "../photo/sending.js";
import { state } from "../state.js";
import { fileChooser } from "./files.js";

const MOST_BYTES = 550_000; // five fit into one request
const SHORTER_SIDES = [1700, 1200, 850, 600]; // in pixels; the first that is small enough is sent
const FORMAT = { type: "image/jpeg", quality: 0.88 };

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

/** A phone's photo is too large to send with an order. @param {File} file */
async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(async () => {
    if (!(await isPicture(file))) throw new Refusal(t("This picture can't be read. Save it as JPEG or PNG."));
    return createImageBitmap(await read(await sendPhoto("copy", file), "blob"));
  });
  for (const side of SHORTER_SIDES) {
    const copy = await copyOf(picture, side / Math.min(picture.width, picture.height), FORMAT);
    if (copy.size <= MOST_BYTES) return uploadOf(new File([copy], file.name), false);
  }
  throw new Refusal(t("This file is too large."));
}

// The control for a kit file: its own chooser, and one for each file that it names.

import { element } from "../dom.js";
import { fileChooser } from "../form/files.js";
import { t } from "../i18n.js";
import { partsFor, uploadIn } from "../kit/uploads.js";
import { required } from "../required.js";
import { state } from "../state.js";
import { openedAmong, withFiles } from "./reading.js";

/** @param {FormField} field @param {OnChange} change @returns {Control} */
export function kitFileChooser(field, change) {
  const anyFiles = { ...field, accept: null, isMultiple: true };
  const own = fileChooser(anyFiles, change, async (_, { files, signal }) => {
    return (await openedAmong(files, "kit", signal)).upload;
  });
  const list = element("div", { id: "named-files" });
  const current = () => required(uploadIn(state.place.kit.values[field.name]));

  /** @param {Wanted} wanted @param {number} index */
  function rowFor(wanted, index) {
    const { name, is_folder } = wanted;
    const id = `named-file-${index}`;
    /** @param {Value} value */
    const set = async (value) => change(value || { upload: await withFiles(current(), wanted, []) });
    const ofKind = { ...field, id, accept: is_folder ? "image/*" : null, isMultiple: is_folder };
    const chooser = fileChooser(ofKind, set, (_, { files }) => withFiles(current(), wanted, files));
    const text = is_folder ? t("It needs the pictures in “{name}”.", { name }) : t("It needs “{name}”.", { name });
    return { wanted, chooser, node: element("div", {}, element("label", { for: id }, text), ...chooser.nodes) };
  }

  /** @type {ReturnType<typeof rowFor>[]} */
  let rows = [];
  /** @type {Control["show"]} */
  const show = (value) => {
    own.show(value);
    const upload = uploadIn(value);
    const wanted = upload?.kit?.wanted ?? [];
    if (JSON.stringify(wanted) !== JSON.stringify(rows.map((row) => row.wanted))) {
      rows = wanted.map(rowFor);
      list.replaceChildren(...rows.map(({ node }) => node));
    }
    for (const row of rows) {
      const names = partsFor(required(upload), row.wanted).map(({ name }) => name);
      row.chooser.show(names.length ? { upload: { name: names.join(", "), data: "" } } : "");
      row.node.classList.toggle("lacking", !names.length);
    }
  };
  return { nodes: [...own.nodes, list], show };
}

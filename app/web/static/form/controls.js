// A control for each kind of field.

import { element } from "../dom.js";
import { t } from "../i18n.js";
import { isOn } from "../kit/idle.js";
import { kitFileChooser } from "../open/kit_file.js";
import { columnPicker, entrantList, listSource } from "./class_list.js";
import { drawing, fileChooser, photoChooser, savedChooser } from "./files.js";
import { pictureChoosers } from "./pictures.js";
import { textBox } from "./text.js";

const MOST_BUTTONS = 6; // more choices than this go into a list, unless they are pictured
const OTHER = "other";
const OTHER_SIZE = "300x400mm"; // to begin with

/** @param {FormField} field @param {OnChange} change @param {Card} card @returns {Control} */
export function controlFor(field, change, card) {
  if (field.name === "list") return listSource(field, change);
  if (field.name === "column") return columnPicker(field, change);
  if (field.name === "entrants") return entrantList(field, change);
  if (field.name === "from" && card.needs.includes("from")) return drawing(field, change);
  if (field.name === "from") return photoChooser(field, change);
  if (field.name === "saved") return savedChooser(field, change, card);
  if (field.name === "file") return kitFileChooser(field, change);
  if (field.kind === "file") return fileChooser(field, change);
  if (field.kind === "pictures") return pictureChoosers(field, change);
  if (field.kind === "switch") return tickBox(field, change);
  if (field.kind === "several") return tickBoxes(field, change);
  if (field.kind === "text") return textBox(field, change);
  if (field.accept) return picturesOrOwn(field, change);
  return field.choices.length > MOST_BUTTONS ? list(field, change) : radios(field, change);
}

/**
 * A field without a default can be emptied again.
 * @param {Field} field @returns {Choice[]}
 */
function choicesOf(field) {
  if (field.default || field.choices.some(({ value }) => !value)) return field.choices;
  return [{ value: "", label: field.other_text ? t("None") : t("Automatic") }, ...field.choices];
}

/** @param {FormField} field @param {OnChange} change */
function tickBox(field, change) {
  const box = element("input", { type: "checkbox", id: field.id, onchange: () => change(box.checked ? "true" : "") });
  /** @type {Control["show"]} */
  const show = (value) => {
    box.checked = isOn(value);
  };
  return { nodes: [box], show };
}

/**
 * @param {Field} field
 * @param {Choice[]} choices
 * @param {"radio" | "checkbox"} type
 * @param {(input: HTMLInputElement) => void} onChange
 */
function options(field, choices, type, onChange) {
  const inputs = choices.map(({ value }) => element("input", { type, name: field.name, value }));
  for (const input of inputs) input.onchange = () => onChange(input);
  const labels = choices.map(({ label, hint, picture }, index) =>
    element(
      "label",
      {},
      inputs[index],
      picture && element("img", { src: picture, alt: "", loading: "lazy" }),
      element("span", {}, element("b", {}, label), " ", hint ? element("small", {}, hint) : null),
    ),
  );
  const isExplained = type === "checkbox" || choices.some(({ hint }) => hint);
  const look = isExplained ? "explained" : choices.some(({ picture }) => picture) ? "pictured" : "chips";
  return { inputs, node: element("div", { class: `options ${look}` }, ...labels) };
}

/** @param {Field} field @param {OnChange} change */
function radios(field, change) {
  const { inputs, node } = options(field, choicesOf(field), "radio", (input) => change(input.value));
  /** @type {Control["show"]} */
  const show = (value, { ruledOut = [] } = {}) => {
    for (const input of inputs) {
      input.checked = input.value === value;
      input.disabled = !input.checked && ruledOut.includes(input.value);
    }
  };
  return { nodes: [node], show, isGroup: true };
}

/** @param {Field} field @param {OnChange} change */
function tickBoxes(field, change) {
  const { inputs, node } = options(field, field.choices, "checkbox", (changed) => {
    const ticked = inputs.filter((input) => input.checked).map((input) => input.value);
    if (ticked.length || !field.default) change(ticked.join(","));
    else changed.checked = true; // none at all would mean the usual ones
  });
  /** @type {Control["show"]} */
  const show = (value) => {
    for (const input of inputs)
      input.checked = String(value ?? "")
        .split(/\s*,\s*/)
        .includes(input.value);
  };
  return { nodes: [node], show, isGroup: true };
}

/** @param {FormField} field @param {OnChange} change */
function list(field, change) {
  const choices = choicesOf(field);
  const other = field.other_text ? [{ value: OTHER, label: t("Another size") }] : [];
  const select = element(
    "select",
    { id: field.id },
    ...[...choices, ...other].map(({ value, label }) => element("option", { value }, label)),
  );
  const own = textBox({ default: "", ariaLabel: t("Another size") }, change);
  const [box] = own.nodes;
  let shown = "";
  select.onchange = () => change(select.value === OTHER ? OTHER_SIZE : select.value);
  box.onblur = () => show(shown);
  /** @type {Control["show"]} */
  const show = (value) => {
    shown = String(value ?? "");
    const listed = choices.find((choice) => choice.value.toLowerCase() === shown.toLowerCase());
    const isTyping = document.activeElement === box;
    box.hidden = Boolean(listed) && !isTyping;
    select.value = listed?.value ?? OTHER;
    if (!isTyping || !listed) own.show(listed ? "" : shown);
  };
  return { nodes: other.length ? [select, box] : [select], show };
}

/**
 * A shape is one of the pictures, a text or a file.
 * @param {Field} field @param {OnChange} change
 */
function picturesOrOwn(field, change) {
  const pictures = radios(field, change);
  const text = textBox({ default: "7", ariaLabel: t("A letter or a number") }, change);
  const file = photoChooser({ ...field, id: undefined }, change);
  /** @type {Control["show"]} */
  const show = (value) => {
    const isListed = field.choices.some((choice) => choice.value === value);
    pictures.show(value === null ? "" : value);
    text.show(isListed && document.activeElement !== text.nodes[0] ? "" : value);
    file.show(value);
  };
  const own = element("div", { class: "own" }, ...text.nodes, ...file.nodes);
  return { nodes: pictures.nodes, afterHint: [own], show, isGroup: true };
}

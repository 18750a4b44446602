// A control for each kind of field: `{nodes, show(value, result)}`, and `isGroup` if it has several inputs.
// `show` gets undefined for a field that is untouched, and null for one that another has displaced.

import { element } from "../dom.js";
import { t } from "../words.js";
import { classList, drawing, fileChooser } from "./files.js";
import { textBox } from "./text.js";

const MOST_BUTTONS = 6; // more choices than this go into a list, unless they are pictured
const OTHER = "other";

export function controlFor(field, change, card) {
  if (field.name === "list") return classList(field, change);
  if (field.name === "from" && card.needs.includes("from")) return drawing(field, change);
  if (field.kind === "file") return fileChooser(field, change);
  if (field.kind === "switch") return tickBox(field, change);
  if (field.kind === "several") return tickBoxes(field, change);
  if (field.kind === "text") return textBox(field, change);
  if (field.accept) return picturesOrOwn(field, change);
  return field.choices.length > MOST_BUTTONS ? list(field, change) : radios(field, change);
}

const orUsual = (value, field) => (value === null ? null : value || field.default);

// A field without a default can be emptied again.
function choicesOf(field) {
  if (field.default) return field.choices;
  return [{ value: "", label: field.other_text ? t("None") : t("Automatic") }, ...field.choices];
}

function tickBox(field, change) {
  const off = field.default ? "false" : "";
  const box = element("input", { type: "checkbox", id: field.id, onchange: () => change(box.checked ? "true" : off) });
  const show = (value) => {
    box.checked = /^(true|yes|on|1)$/i.test(orUsual(value, field));
  };
  return { nodes: [box], show };
}

function options(field, choices, type, onchange) {
  const inputs = choices.map(({ value }) => element("input", { type, name: field.name, value, onchange }));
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

function radios(field, change) {
  const { inputs, node } = options(field, choicesOf(field), "radio", ({ target }) => change(target.value));
  const show = (value) => {
    for (const input of inputs) input.checked = input.value === orUsual(value, field);
  };
  return { nodes: [node], show, isGroup: true };
}

function tickBoxes(field, change) {
  const { inputs, node } = options(field, field.choices, "checkbox", ({ target }) => {
    const ticked = inputs.filter((input) => input.checked).map((input) => input.value);
    if (ticked.length || !field.default) change(ticked.join(","));
    else target.checked = true; // none at all would mean the usual ones
  });
  const show = (value) => {
    for (const input of inputs) input.checked = (value || field.default).split(/\s*,\s*/).includes(input.value);
  };
  return { nodes: [node], show, isGroup: true };
}

function list(field, change) {
  const choices = choicesOf(field);
  const other = field.other_text ? [{ value: OTHER, label: t("Another size") }] : [];
  const select = element(
    "select",
    { id: field.id },
    ...[...choices, ...other].map(({ value, label }) => element("option", { value }, label)),
  );
  const own = textBox({ default: "300x400mm", ariaLabel: t("Another size") }, change);
  const [box] = own.nodes;
  let wantsOwn = false; // "Another size" is chosen, and nothing has been typed yet
  select.onchange = () => {
    wantsOwn = select.value === OTHER;
    if (wantsOwn) box.hidden = false;
    else change(select.value);
  };
  box.addEventListener("input", () => {
    wantsOwn = false;
  });
  const show = (value) => {
    const chosen = value || field.default;
    const listed = choices.find((choice) => choice.value.toLowerCase() === chosen.toLowerCase());
    const isTyping = document.activeElement === box;
    box.hidden = Boolean(listed) && !wantsOwn && !isTyping;
    select.value = box.hidden ? listed.value : OTHER;
    own.show(listed && !isTyping ? "" : (value ?? chosen));
  };
  return { nodes: other.length ? [select, box] : [select], show };
}

// A shape is one of the pictures, a text or a file.
function picturesOrOwn(field, change) {
  const pictures = radios(field, change);
  const text = textBox({ default: "7", ariaLabel: t("A letter or a number") }, change);
  const file = fileChooser({ ...field, id: null }, change);
  const show = (value) => {
    const isListed = field.choices.some((choice) => choice.value === value);
    pictures.show(value === null ? "" : value);
    text.show(isListed && document.activeElement !== text.nodes[0] ? "" : value);
    file.show(value);
  };
  const own = element("div", { class: "own" }, ...text.nodes, ...file.nodes);
  return { nodes: pictures.nodes, afterHint: [own], show, isGroup: true };
}

// A class list's three controls: where it comes from, the table to pick its columns in, and the entrants to correct.

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { uploadIn } from "../kit/uploads.js";
import { required } from "../required.js";
import { state } from "../state.js";
import { fileChooser } from "./files.js";
import { textBox } from "./text.js";

/** @param {FormField} field @param {OnChange} change @returns {Control} */
export function listSource(field, change) {
  const pasted = textBox({ ...field, default: "Ada\nBen\nChloé\n…" }, change, "textarea");
  const file = fileChooser({ ...field, id: undefined }, change);
  /** @type {Control["show"]} */
  const show = (value) => {
    pasted.show(value);
    pasted.nodes[0].hidden = Boolean(uploadIn(value));
    file.show(value);
  };
  return { nodes: pasted.nodes, afterHint: file.nodes, show };
}

/**
 * The value is the columns' numbers, from 1, in the order in which they were ticked.
 * @param {FormField} field @param {OnChange} change @returns {Control}
 */
export function columnPicker(field, change) {
  const table = element("table");
  const frame = element("div", { id: "class-table", tabindex: 0, role: "group", "aria-label": field.label }, table);
  /** @type {number[]} */
  let ticked = [];
  let builtFor = "";
  /** @param {number} number */
  const toggle = (number) => {
    change((ticked.includes(number) ? ticked.filter((each) => each !== number) : [...ticked, number]).join(","));
  };
  /** @param {number} index */
  const head = (index) => {
    const name = t("Column {number}", { number: index + 1 });
    const box = element("input", { type: "checkbox", "aria-label": name, onchange: () => toggle(index + 1) });
    return element("th", { scope: "col" }, element("label", {}, box, element("b")));
  };
  /** @type {Control["show"]} */
  const show = (value) => {
    const { list } = state.run;
    const rows = list?.rows ?? [];
    const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
    const columns = [...Array(width).keys()];
    const key = JSON.stringify(rows.map(({ cells }) => cells));
    if (key !== builtFor) {
      const lines = rows.map(({ cells }) => columns.map((index) => element("td", {}, cells[index])));
      table.replaceChildren(...[columns.map(head), ...lines].map((cells) => element("tr", {}, ...cells)));
    }
    builtFor = key;
    ticked = value ? String(value).split(",").map(Number) : (list?.columns ?? []).map((index) => index + 1);
    showTicks(table, rows, ticked);
    hideField(frame, width < 2);
  };
  return { nodes: [frame], show, isGroup: true };
}

/** @param {HTMLTableElement} table @param {ClassRow[]} rows @param {number[]} ticked */
function showTicks(table, rows, ticked) {
  const [heads, ...lines] = table.rows;
  for (const [index, head] of [...heads.cells].entries()) {
    const rank = ticked.indexOf(index + 1) + 1;
    required(head.querySelector("input")).checked = rank > 0;
    setText(required(head.querySelector("b")), rank && ticked.length > 1 ? `${rank}.` : "");
    // Numbers and dates would push the names out of sight.
    const texts = rows.map(({ cells }) => cells[index]).filter(Boolean);
    const isWorded = 2 * texts.filter((text) => /\p{L}/u.test(text)).length > texts.length;
    for (const { cells } of table.rows) {
      cells[index].classList.toggle("ticked", rank > 0);
      cells[index].hidden = !isWorded && !rank;
    }
  }
  for (const [index, line] of lines.entries()) line.classList.toggle("in-doubt", rows[index].in_doubt);
}

/**
 * It shows the names that were read until they are corrected or confirmed. From then on they are the value.
 * @param {FormField} field @param {OnChange} change @returns {Control}
 */
export function entrantList(field, change) {
  const lines = textBox({ ...field, default: "" }, change, "textarea");
  const [box] = lines.nodes;
  const count = element("b", { id: "entrant-count", role: "status" });
  const confirm = element("button", { type: "button", id: "confirm-entrants" }, t("These names are right"));
  confirm.onclick = () => {
    box.focus({ preventScroll: true }); // the button is about to go
    change(box.value);
  };
  /** @type {Control["show"]} */
  const show = (value) => {
    const { run } = state;
    const isOwn = value !== undefined;
    lines.show(isOwn ? value : run.list?.names.join("\n"));
    box.readOnly = !isOwn && !run.status?.list; // these are the names of an earlier list
    const entrants = box.value.split("\n").filter((line) => line.trim()).length;
    setText(count, t("Names: {count}", { count: entrants }));
    const isAsked = run.state === "failed" && run.problems?.some((problem) => problem.field === field.name);
    confirm.hidden = isOwn || !isAsked || entrants < 2;
    hideField(box, !run.list || Boolean(run.problems?.some(({ field }) => field === "column")));
  };
  return { nodes: [count, box], afterError: [confirm], show };
}

/** @param {Element} control @param {boolean} isHidden */
function hideField(control, isHidden) {
  control.closest(".field")?.toggleAttribute("hidden", isHidden);
}

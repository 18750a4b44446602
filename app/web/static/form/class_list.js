// A class list's three controls: where it comes from, the table to pick its columns in, and the entrants to correct.

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { fileChooser } from "./files.js";
import { textBox } from "./text.js";

export function listSource(field, change) {
  const pasted = textBox({ ...field, default: "Ada\nBen\nChloé\n…" }, change, "textarea");
  const file = fileChooser({ ...field, id: null }, change);
  const show = (value) => {
    pasted.show(value);
    pasted.nodes[0].hidden = Boolean(value?.upload);
    file.show(value);
  };
  return { nodes: pasted.nodes, afterHint: file.nodes, show };
}

// The value is the columns' numbers, from 1, in the order in which they were ticked.
export function columnPicker(field, change) {
  const table = element("table");
  const frame = element("div", { id: "class-table", tabindex: 0, role: "group", "aria-label": field.label }, table);
  let ticked = [];
  let builtFor;
  const toggle = (number) => {
    change((ticked.includes(number) ? ticked.filter((each) => each !== number) : [...ticked, number]).join(","));
  };
  const head = (_, index) => {
    const name = t("Column {number}", { number: index + 1 });
    const box = element("input", { type: "checkbox", "aria-label": name, onchange: () => toggle(index + 1) });
    return element("th", { scope: "col" }, element("label", {}, box, element("b")));
  };
  const show = (value, { run: { list } }) => {
    const rows = list?.rows ?? [];
    const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
    const across = (make) => Array.from({ length: width }, make);
    const key = JSON.stringify(rows.map(({ cells }) => cells));
    if (key !== builtFor) {
      const row = ({ cells }) => element("tr", {}, ...across((_, index) => element("td", {}, cells[index])));
      table.replaceChildren(element("tr", {}, ...across(head)), ...rows.map(row));
    }
    builtFor = key;
    ticked = value ? value.split(",").map(Number) : (list?.columns ?? []).map((index) => index + 1);
    showTicks(table, rows, ticked);
    frame.closest(".field").hidden = width < 2;
  };
  return { nodes: [frame], show, isGroup: true };
}

function showTicks(table, rows, ticked) {
  const [heads, ...lines] = table.rows;
  for (const [index, head] of [...heads.cells].entries()) {
    const rank = ticked.indexOf(index + 1) + 1;
    head.querySelector("input").checked = rank > 0;
    setText(head.querySelector("b"), rank && ticked.length > 1 ? `${rank}.` : "");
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

// It shows the names that were read until they are corrected or confirmed. From then on they are the value.
export function entrantList(field, change) {
  const lines = textBox({ ...field, default: "" }, change, "textarea");
  const [box] = lines.nodes;
  const count = element("b", { id: "entrant-count", role: "status" });
  const confirm = element("button", { type: "button", id: "confirm-entrants" }, t("These names are right"));
  confirm.onclick = () => {
    box.focus({ preventScroll: true }); // the button is about to go
    change(box.value);
  };
  const show = (value, { run }) => {
    const isOwn = value !== undefined;
    lines.show(isOwn ? value : run.list?.names.join("\n"));
    box.readOnly = !isOwn && !run.news?.list; // these are the names of an earlier list
    const entrants = box.value.split("\n").filter((line) => line.trim()).length;
    setText(count, t("Names: {count}", { count: entrants }));
    const isAsked = run.state === "failed" && run.problems?.some((problem) => problem.field === field.name);
    confirm.hidden = isOwn || !isAsked || entrants < 2;
    box.closest(".field").hidden = !run.list || Boolean(run.problems?.some(({ field }) => field === "column"));
  };
  return { nodes: [count, box], afterError: [confirm], show };
}

// The form, built from the server's options and kept in step with the page's address.

import { ask, byId, element, showProblem } from "./shared.js";

const form = byId("form");
let fields = [];

export const game = () => form.elements.game.value;
export const control = (name) => form.elements.namedItem(name);

export async function buildForm() {
  const description = await ask("form", {});
  fields = description.fields.filter((field) => !field.superseded_by);
  const saved = updated(new URLSearchParams(location.search), description.fields);
  const chosen = description.games.find(({ name }) => name === saved.get("game")) ?? description.games[0];
  byId("games").append(...description.games.map((each) => gameCard(each, each === chosen)));
  for (const field of fields) {
    const { name } = field;
    const input = makeControl(field, saved.get(name) ?? field.default);
    input.id = `field-${name}`;
    input.name = name;
    input.setAttribute("aria-describedby", `hint-${name} error-${name}`);
    const row = element(
      "div",
      { class: "field" },
      element("label", { for: input.id }, field.label),
      input,
      element("p", { class: "hint", id: `hint-${name}` }, field.hint),
      element("p", { class: "error", id: `error-${name}`, role: "alert" }),
    );
    row.dataset.games = field.games.join(" ");
    byId(field.more ? "more-fields" : "main-fields").append(row);
  }
}

// An old bookmark may name a field that another has replaced.
function updated(saved, allFields) {
  for (const { name, superseded_by: successor } of allFields) {
    if (!successor || !saved.has(name)) continue;
    const [newName, newValues] = successor;
    if (!saved.has(newName)) saved.set(newName, newValues[saved.get(name)] ?? saved.get(name));
  }
  return saved;
}

function gameCard({ name, label, tagline }, checked) {
  const radio = Object.assign(element("input", { type: "radio", name: "game", value: name }), { checked });
  return element("label", {}, radio, " ", element("b", {}, label), " ", element("small", {}, tagline));
}

export function showFieldsOfGame() {
  for (const row of form.querySelectorAll("[data-games]")) row.hidden = !row.dataset.games.split(" ").includes(game());
}

function makeControl(field, value) {
  if (field.switch) return Object.assign(element("input", { type: "checkbox" }), { checked: value === "true" });
  if (!field.choices.length) return element("input", { type: "text", autocomplete: "off", value });
  const choices = [...new Set([...field.choices, value || field.default])];
  const select = element("select", {}, ...choices.map((choice) => element("option", {}, choice)));
  return Object.assign(select, { value: value || field.default });
}

// The values for one game, or for all.
export function values(only) {
  const found = {};
  for (const field of fields.filter(({ games }) => !only || games.includes(only))) {
    const input = control(field.name);
    const value = field.switch ? (input.checked ? "true" : "") : input.value.trim();
    if (value && (value !== field.default || field.always_sent)) found[field.name] = value;
  }
  return found;
}

// Of fields that exclude each other, the one that was set last stays.
export function reconcile(changed) {
  if (!control(changed)?.value) return;
  for (const field of fields.filter(({ displaces }) => displaces.includes(changed))) control(field.name).value = field.default;
}

export function remember(extra) {
  history.replaceState(null, "", `?${new URLSearchParams({ game: game(), ...values(), ...extra })}`);
}

export function clearErrors() {
  for (const { name } of fields) {
    byId(`error-${name}`).textContent = "";
    control(name).removeAttribute("aria-invalid");
  }
}

// Each problem stands beside its field, or above the preview if it has none.
export function showError(error) {
  const elsewhere = [];
  for (const problem of error.problems ?? [{ error: error.message }]) {
    const field = fields.find(({ name }) => name === problem.field);
    if (!field) {
      elsewhere.push(problem.error);
      continue;
    }
    const note = byId(`error-${field.name}`);
    note.textContent = `${note.textContent} ${problem.error}`.trim();
    control(field.name).setAttribute("aria-invalid", "true");
    if (field.more) byId("more").open = true;
  }
  if (elsewhere.length) showProblem(new Error(elsewhere.join(" ")));
}

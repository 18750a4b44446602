// The form, built from the server's options and kept in step with the page's address.

import { ask, byId, element, showProblem } from "./shared.js";

const form = byId("form");
const SIZES = ["crossings", "gons"];
let fields = [];

export const game = () => form.elements.game.value;
export const control = (name) => form.elements.namedItem(name);

export async function buildForm() {
  ({ fields } = await ask("form", {}));
  const saved = new URLSearchParams(location.search);
  if (saved.get("game") === "entagon") form.elements.game.value = "entagon";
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
    if (field.games.length === 1) row.dataset.game = field.games[0];
    byId(field.more ? "more-fields" : "main-fields").append(row);
  }
}

function makeControl(field, value) {
  if (field.switch) return Object.assign(element("input", { type: "checkbox" }), { checked: value === "true" });
  if (!field.choices.length) return element("input", { type: "text", autocomplete: "off", value });
  const choices = [...new Set([...field.choices, value || field.default])];
  const select = element("select", {}, ...choices.map((choice) => element("option", {}, choice)));
  return Object.assign(select, { value: value || field.default });
}

// The values for one game, or for both. Paper and players are always spelled out, so a bookmark works anywhere.
export function values(only) {
  const found = {};
  for (const field of fields.filter(({ games }) => !only || games.includes(only))) {
    const input = control(field.name);
    const value = field.switch ? (input.checked ? "true" : "") : input.value.trim();
    if (value && (value !== field.default || ["paper", "players"].includes(field.name))) found[field.name] = value;
  }
  return found;
}

// A length and an exact size exclude each other, so the one that was set last stays.
export function reconcile(changed) {
  if (changed === "length") for (const name of SIZES) control(name).value = "";
  if (SIZES.includes(changed) && control(changed).value) control("length").value = "normal";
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

export function showError(error) {
  const field = fields.find(({ name }) => name === error.field);
  if (!field) return showProblem(error);
  const labelled = (flag, name) => fields.find((other) => other.name === name.replace("-", "_"))?.label ?? flag;
  byId(`error-${field.name}`).textContent = error.message.replace(/--([a-z-]+)/g, labelled);
  control(field.name).setAttribute("aria-invalid", "true");
  if (field.more) byId("more").open = true;
}

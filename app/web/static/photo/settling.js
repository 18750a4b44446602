// The traced line over its photo. At each spot in doubt, the visitor picks one of the ways that it may run.

import { messageOf, post } from "../api.js";
import { element, setText } from "../dom.js";
import { answers, openDialog } from "../game/dialog.js";
import { t } from "../i18n.js";
import { catalogue } from "../kit/catalogue.js";
import { required } from "../required.js";
import { svg } from "../svg.js";
import { boxRound, closeUp, numberOffsets, overview, strands } from "./views.js";

/**
 * Gives the line as an SVG, or null if the visitor gives up.
 * @param {Traced} traced @returns {Promise<string | null>}
 */
export function settle(traced) {
  const { spots } = traced;
  /** @type {(number | null)[]} */
  const choices = spots.map(() => null);
  let current = 0;
  let line = "";
  let asking = new AbortController();

  const box = boxRound(traced);
  const chosen = svg("g");
  const offsets = numberOffsets(spots, box);
  const rings = spots.map((spot, index) => ring(spot, index, box, offsets[index], () => turnTo(index)));
  const whole = element("div", { class: "photo-whole" }, overview(traced, box, chosen), ...rings);
  whole.style.setProperty("--aspect", String(box[2] / box[3]));
  const question = element("p", { id: "photo-question" });
  const readings = element("div", { class: "photo-readings", role: "group", "aria-labelledby": question.id });
  const status = element("p", { class: "photo-status", role: "status" });
  const buttons = answers({ "": t("Cancel"), use: t("Use this line") });
  const use = required(buttons.querySelectorAll("button")[1]);
  use.className = "primary";
  buttons.prepend(status);

  /** @param {number} index */
  function turnTo(index) {
    current = index;
    setText(
      question,
      t("Spot {number} of {count}: tap the way that your line runs.", { number: index + 1, count: spots.length }),
    );
    const closeUps = spots[index].readings.map((reading, number) => {
      const label = element("span", { class: "unseen" }, t("Way {number}", { number: number + 1 }));
      const count = spots[index].crossings[number];
      const caption = spots[index].kind === "touch" && element("small", {}, t("Crossings here: {count}", { count }));
      const picture = closeUp(traced, spots[index], reading);
      return element("button", { type: "button", onclick: () => choose(number) }, label, picture, caption);
    });
    readings.replaceChildren(...closeUps);
    show();
    closeUps[choices[index] ?? 0]?.focus();
  }

  /** @param {number} number */
  function choose(number) {
    choices[current] = number;
    if (choices.includes(null)) return turnTo(choices.indexOf(null));
    show();
    check();
  }

  function show() {
    chosen.replaceChildren(...spots.flatMap((spot, index) => strands(spot.readings[choices[index] ?? -1] ?? [])));
    rings.forEach((each, index) => {
      each.classList.toggle("settled", choices[index] !== null);
      each.setAttribute("aria-current", String(index === current));
    });
    for (const [number, button] of [...readings.children].entries()) {
      button.setAttribute("aria-pressed", String(number === choices[current]));
    }
  }

  /** Only the server knows whether these readings make one line. */
  async function check() {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    use.disabled = true;
    status.classList.remove("error");
    setText(status, t("Reading the picture…"));
    try {
      const settled = await post(`/api/photos/from/${traced.id}?lang=${catalogue().lang}`, choices, signal);
      line = settled.file;
      use.disabled = false;
      setText(status, t("Crossings: {count}", { count: settled.crossings }));
      if (!spots.length) use.focus();
    } catch (error) {
      if (signal.aborted) return;
      status.classList.add("error");
      setText(status, messageOf(error));
    }
  }

  return new Promise((resolve) => {
    const heading = element("h2", { id: "photo-heading" }, t("Is this your line?"));
    const colours = element("p", { class: "hint" }, t("Each colour is one pass of your line through this spot."));
    const wayOut = element(
      "p",
      { class: "hint" },
      t("If none is right, cover what is no part of the line, or mend the spot on the paper. Then take another photo."),
    );
    const asked = spots.length > 0 && element("div", {}, question, colours, readings, wayOut);
    use.disabled = true;
    openDialog(heading.id, [heading, element("div", { class: "photo" }, whole, asked), buttons], (answer) => {
      asking.abort();
      resolve(answer ? line : null);
    });
    if (spots.length) turnTo(0);
    else check();
  });
}

/** @param {TracedSpot} spot @param {number} index @param {number[]} box @param {Point} offset @param {() => void} onclick */
function ring({ at: [x, y] }, index, [left, top, width, height], offset, onclick) {
  const number = element("span", {}, String(index + 1));
  number.style.margin = `${offset[1]}px 0 0 ${offset[0]}px`;
  const button = element("button", { type: "button", onclick }, number);
  button.style.left = `${(100 * (x - left)) / width}%`;
  button.style.top = `${(100 * (y - top)) / height}%`;
  return button;
}

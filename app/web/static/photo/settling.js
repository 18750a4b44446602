// The traced line over its photo. At each spot in doubt, the visitor picks one of the ways that it may run.

import { messageOf, post } from "../api.js";
import { element, setText } from "../dom.js";
import { answers, openDialog } from "../game/dialog.js";
import { t } from "../i18n.js";
import { catalogue } from "../kit/catalogue.js";
import { required } from "../required.js";
import { polyline, svg } from "../svg.js";

const MARGIN = 50; // round the line, in thousandths of the photo's longer side
const LEAST_REACH = 22; // of a close-up, from its middle
const COLOURS = 3; // see photo.css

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
  const rings = spots.map((spot, index) => ring(spot, index, box, () => turnTo(index)));
  const whole = element("div", { class: "photo-whole" }, view(traced, box, chosen), ...rings);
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
      const label = t("Way {number}", { number: number + 1 });
      const picture = view(traced, boxAt(spots[index]), ...reading.map(strand));
      return element("button", { type: "button", "aria-label": label, onclick: () => choose(number) }, picture);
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
    chosen.replaceChildren(...spots.flatMap((spot, index) => spot.readings[choices[index] ?? -1]?.map(strand) ?? []));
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
    const asked = spots.length > 0 && element("div", {}, question, readings);
    use.disabled = true;
    openDialog(heading.id, [heading, element("div", { class: "photo" }, whole, asked), buttons], (answer) => {
      asking.abort();
      resolve(answer ? line : null);
    });
    if (spots.length) turnTo(0);
    else check();
  });
}

/** A part of the photo, with the sure parts of the line. @param {Traced} traced @param {number[]} box @param {...Node} more */
function view({ picture, size: [width, height], strokes }, box, ...more) {
  const sure = strokes.map((points) => svg("polyline", { class: "photo-sure", points: polyline(points) }));
  const photo = svg("image", { href: picture, width, height });
  return svg("svg", { viewBox: box.join(" "), "aria-hidden": true }, photo, ...sure, ...more);
}

/** Its white edge shows, without colour too, where it passes over another. @param {Point[]} line @param {number} index */
function strand(line, index) {
  const points = polyline(line);
  const [edge, core] = ["photo-edge", `photo-strand-${index % COLOURS}`];
  return svg("g", {}, svg("polyline", { class: edge, points }), svg("polyline", { class: core, points }));
}

/** @param {TracedSpot} spot @param {number} index @param {number[]} box @param {() => void} onclick */
function ring({ at: [x, y] }, index, [left, top, width, height], onclick) {
  const button = element("button", { type: "button", onclick }, element("span", {}, String(index + 1)));
  button.style.left = `${(100 * (x - left)) / width}%`;
  button.style.top = `${(100 * (y - top)) / height}%`;
  return button;
}

/** On a phone there is no room for the table round the drawing. @param {Traced} traced */
function boxRound({ strokes, spots, size }) {
  const points = [...strokes.flat(), ...spots.map(({ at }) => at)];
  const [[left, right], [top, bottom]] = size.map((side, axis) => [
    Math.max(0, points.reduce((least, at) => Math.min(least, at[axis]), side) - MARGIN),
    Math.min(side, points.reduce((most, at) => Math.max(most, at[axis]), 0) + MARGIN),
  ]);
  return [left, top, right - left, bottom - top];
}

/** @param {TracedSpot} spot */
function boxAt({ at: [x, y], radius }) {
  const reach = Math.max(LEAST_REACH, 1.8 * radius);
  return [x - reach, y - reach, 2 * reach, 2 * reach];
}

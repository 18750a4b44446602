// The pad for drawing a board of one's own.

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { setDoodle } from "../navigation.js";
import { state } from "../state.js";
import { distance, icon, polyline, svg } from "../svg.js";
import { followKeys, followPointers } from "./input.js";
import { lineOf } from "./line.js";

const [WIDTH, HEIGHT] = [190, 230]; // the room on A4, in millimetres
const [FEWEST, GOOD, MOST] = [6, 30, 120]; // crossings
const SHORTEST_STROKE = 3; // anything less is a tap

/** It shows the kit's doodle, and each stroke is a step that Back undoes. */
export function drawingPad() {
  const { pad } = state;
  const { held } = pad;
  let frame = 0;
  /** @type {Doodle | null | undefined} */
  let shown = null;

  const line = () => lineOf([...kept(), ...held], held.size === 0);

  const ink = svg("polyline", { class: "pad-ink" });
  const marks = svg("g");
  const picture = svg("svg", { class: "pad-paper", role: "application", tabindex: 0 }, ink, marks);
  const count = element("b", { id: "pad-count" });
  const advice = element("span", { id: "pad-advice" });
  const keys = element("p", { id: "pad-keys", class: "pad-keys" });
  keys.append(t("With the keyboard: arrow up draws straight on, left and right draw curves."));
  const undo = padButton("undo", t("Undo"), () => change(kept().length ? kept().slice(0, -1) : (pad.cleared ?? [])));
  const clear = padButton("clear", t("Clear"), () => kept().length && change([], kept()));
  const status = element("p", { class: "pad-status", role: "status" }, count, " ", advice);
  const tools = element("div", { class: "pad-tools" }, undo, clear);
  picture.setAttribute("aria-label", t("Drawing pad"));
  picture.setAttribute("aria-describedby", keys.id);
  const node = element("div", { id: "pad" }, element("div", { class: "pad" }, status, picture, keys, tools));

  /**
   * `cleared` is what Undo brings back after Clear.
   * @param {Stroke[]} strokes @param {Stroke[] | null} [cleared]
   */
  function change(strokes, cleared = null, isTyping = false) {
    const drawn = lineOf(strokes, true);
    shown = { strokes, svg: isReady(drawn) ? asSvg(drawn.points) : null };
    Object.assign(pad, { cleared, hasMissed: false });
    setDoodle(shown, { isTyping });
    show();
  }

  /** For a doodle that wasn't drawn just now, but came with Back or a reload. */
  function followKit() {
    if (shown === state.place.kit.doodle) return;
    shown = state.place.kit.doodle;
    Object.assign(pad, { cleared: null, hasMissed: false });
    show();
  }

  function show() {
    const drawn = line();
    ink.setAttribute("points", polyline(drawn.points));
    marks.replaceChildren(...drawn.crossings.map((at) => dot("pad-crossing", at, 1.7)), ...tipMarks(drawn));
    if (!held.size) picture.setAttribute("viewBox", frameRound(drawn.points));
    picture.classList.toggle("ready", isReady(drawn));
    status.setAttribute("aria-busy", String(held.size > 0)); // a screen reader needn't count along
    undo.setAttribute("aria-disabled", String(!kept().length && !pad.cleared));
    clear.setAttribute("aria-disabled", String(!kept().length));
    setText(count, t("Crossings: {count}", { count: drawn.crossings.length }));
    setText(advice, pad.hasMissed ? t("Carry on from a ring, or press Clear.") : guidance(drawn));
  }

  function showSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(show);
  }

  /** @type {Drawing} */
  const drawing = {
    line: () => ({ ...line(), last: kept().at(-1) }),
    begin(stroke) {
      held.add(stroke);
      pad.hasMissed = false;
      showSoon();
    },
    moved: showSoon,
    end(stroke) {
      held.delete(stroke);
      const isTap = stroke.points.every((point) => distance(point, stroke.points[0]) < SHORTEST_STROKE);
      if (isTap) show();
      else change([...kept(), stroke], null, stroke.points.length === 2); // a run of arrow keys is one step
    },
    missed() {
      pad.hasMissed = true;
      show();
    },
  };
  followPointers(picture, drawing);
  followKeys(picture, drawing, [WIDTH / 3, HEIGHT / 2]);
  return { node, show: followKit };
}

const kept = () => state.place.kit.doodle?.strokes ?? [];

/** @param {Line} line */
const isReady = ({ isClosed, crossings }) => isClosed && crossings.length >= FEWEST && crossings.length <= MOST;

/** @param {Line} line */
function guidance({ points, crossings: { length: count }, isClosed }) {
  const limits = { fewest: FEWEST, good: GOOD, most: MOST };
  if (!points.length) return t("Draw one long line that crosses itself and ends where it began.");
  if (count > MOST) return t("Too many: {most} at most. Undo, and draw a looser line.", limits);
  if (count < FEWEST) return t("Draw on, across your line: at least {fewest}, and about {good} is good.", limits);
  if (isClosed) return t("Ready! The preview shows it tidied.");
  if (count < GOOD * 0.8) return t("About {good} is good. Then finish in the gold ring.", limits);
  return t("That's plenty. Now finish in the gold ring.");
}

/** A ring to carry on from, and a gold one to finish in: the end that wasn't drawn last. @param {Line} line */
function tipMarks({ tips, isClosed }) {
  const { held } = state.pad;
  const arm = [...kept(), ...held].at(-1)?.arm;
  if (arm === undefined) return [];
  if (held.size === 2 || isClosed) return [dot("pad-tip", tips[arm], 3.5)];
  return [dot("pad-finish", tips[1 - arm], 10), dot("pad-tip", tips[arm], 3.5)];
}

/** @param {string} kind @param {Point} at @param {number} r */
const dot = (kind, [cx, cy], r) => svg("circle", { class: kind, cx, cy, r });

/** A line that strayed off the paper makes the paper larger, about its middle. @param {Point[]} points */
function frameRound(points) {
  const [[left, width], [top, height]] = [WIDTH, HEIGHT].map((side, axis) => {
    const half = points.reduce((most, point) => Math.max(most, Math.abs(point[axis] - side / 2) + 2), side / 2);
    return [side / 2 - half, 2 * half];
  });
  return `${left} ${top} ${width} ${height}`;
}

/** @param {Point[]} points */
function asSvg(points) {
  const stroke = `<polyline fill="none" stroke="black" points="${polyline(points)}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${frameRound(points)}">${stroke}</svg>`;
}

/** @param {"undo" | "clear"} name @param {string} label @param {() => void} onclick */
function padButton(name, label, onclick) {
  return element("button", { type: "button", onclick }, icon(name), label);
}

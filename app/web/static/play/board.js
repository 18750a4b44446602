// The board as an inline SVG: the curve, each seat's net and heads, and the offers on top.

import { t } from "../i18n.js";
import { required } from "../required.js";
import { svg } from "../svg.js";
import { penLine, seatMark, stuckMark } from "./marks.js";
import { latestRound } from "./messages.js";
import { offersOn } from "./offers.js";
import { route } from "./targets.js";

const MARGIN = 9; // room for a head on the outermost crossing
const HEAD_STEP = 8.5; // between heads that share a crossing
const CLOSEST_VIEW = 130;
const GLIDE_MS = 320;
const CONFETTI = 28;

const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
/** @param {Point} point */
const translation = ([x, y]) => `translate(${x}px, ${y}px)`;

/** @param {Layout} layout @param {(code: string) => void} onChoose */
export function boardView(layout, onChoose) {
  const picture = svg("svg", { class: "play-board", role: "group", tabindex: -1, "aria-label": t("Board") });
  const pieces = () => headsOf(layout, required(shown.position)).map(({ place }) => place);
  const offers = offersOn(picture, layout, pieces, onChoose);
  const [glows, pens, rings, heads] = Array.from({ length: 4 }, () => svg("g", { "aria-hidden": true }));
  const curve = svg("path", { class: "curve", d: layout.segments.map(({ path }) => path).join("") });
  picture.append(...backdrop(layout), glows, curve, offers.lines, pens, offers.ink, rings, heads, offers.buttons);
  /** @type {{position?: Position, offered?: string}} */
  let shown = {};

  /** @param {Position} position */
  function drawPosition(position) {
    /** @param {Step} step */
    const pathOf = (step) => (step.segment === null ? "" : layout.segments[step.segment].path);
    /** @param {number} seat */
    const traced = (seat) =>
      position.steps
        .filter((step) => step.seat === seat)
        .map(pathOf)
        .join("");
    /** @param {Step} step */
    const glow = (step) => svg("path", { class: `last-move seat-${step.seat}`, d: pathOf(step) });
    offers.ink.setAttribute("class", `trace seat-${position.to_move}`);
    glows.replaceChildren(...latestRound(position).map(glow));
    pens.replaceChildren(...position.heads.map((_, seat) => penLine(seat, traced(seat))));
    rings.replaceChildren(...layout.nodes.map((at, node) => ring(at, isInNet(position, node), position.to_move)));
    const isNext = position.steps.length - 1 === shown.position?.steps.length && wantsMotion();
    heads.replaceChildren(...headMarks(layout, position, isNext ? position.steps.at(-1) : undefined));
    if (isNext && position.winner !== null) throwConfetti(heads, layout, position.winner);
  }

  /** @param {Position} position @param {number} node */
  const isInNet = (position, node) => layout.shows_nets && position.nets[position.to_move].includes(node);

  /**
   * Offers that stay the same are left alone, and so is the focus on one of them.
   * @param {Position} position @param {Offer[]} offered @param {string | undefined} hinted @param {boolean} isZoomed
   */
  function show(position, offered, hinted, isZoomed) {
    const hadFocus = picture.contains(document.activeElement);
    const key = JSON.stringify([offered, hinted]);
    if (position !== shown.position) drawPosition(position);
    if (key !== shown.offered) {
      if (hadFocus) picture.focus({ preventScroll: true });
      offers.show(offered, hinted);
      if (hadFocus) focus();
    }
    const whole = [
      [0, 0],
      [layout.width, layout.height],
    ];
    const close = offered.flatMap((offer) => route(layout, offer));
    if (!isZoomed || position.winner !== null) picture.setAttribute("viewBox", frameRound(whole));
    else if (close.length) picture.setAttribute("viewBox", frameRound(close));
    shown = { position, offered: key };
  }

  function focus() {
    (offers.first() ?? picture).focus({ preventScroll: true });
  }

  return { picture, show, focus };
}

/** @param {Layout} layout */
function backdrop({ backdrop: source, width, height }) {
  if (!source) return [];
  const href = `data:image/svg+xml,${encodeURIComponent(source)}`;
  return [svg("image", { href, width, height, "aria-hidden": true })];
}

/** @param {Point} at @param {boolean} isInNet @param {number} seat */
function ring([cx, cy], isInNet, seat) {
  return svg("circle", { class: isInNet ? `ring reached seat-${seat}` : "ring", cx, cy, r: isInNet ? 2.4 : 1.6 });
}

/**
 * The heads that a seat has lost come back once it is out, or the game is over.
 * @param {Layout} layout @param {Position} position
 */
function headsOf(layout, position) {
  const all = position.heads.flatMap((nodes, seat) => {
    const isOut = position.out.includes(seat);
    const lost = isOut || position.winner !== null ? position.stuck[seat] : [];
    return [
      ...lost.map((node) => ({ seat, node, isStuck: true })),
      ...nodes.map((node) => ({ seat, node, isStuck: isOut })),
    ];
  });
  return all.map((head) => {
    const sharing = all.filter(({ node }) => node === head.node);
    const [x, y] = layout.nodes[head.node];
    return { ...head, place: [x + (sharing.indexOf(head) - (sharing.length - 1) / 2) * HEAD_STEP, y] };
  });
}

/**
 * The head that `step` moved glides to its place.
 * @param {Layout} layout @param {Position} position @param {Step} [step]
 */
function headMarks(layout, position, step) {
  const all = headsOf(layout, position);
  const moved = all.findLast(({ seat, node }) => seat === step?.seat && node === step.end);
  // From right to left, so that no head covers its neighbour's cross.
  return all.toReversed().map((head) => {
    const { place } = head;
    const mark = head.isStuck ? stuckMark(head.seat) : seatMark(head.seat);
    mark.setAttribute("transform", `translate(${place})`);
    if (step && head === moved) {
      const frames = [...route(layout, step).slice(0, -1), place].map((at) => ({ transform: translation(at) }));
      mark.animate(frames, { duration: GLIDE_MS, easing: "ease-out" });
    }
    return mark;
  });
}

/** @param {SVGElement} layer @param {Layout} layout @param {number} seat */
function throwConfetti(layer, { width, height }, seat) {
  for (let count = 0; count < CONFETTI; count++) {
    const piece = layer.appendChild(seatMark(seat));
    const landing = [width * Math.random(), height * Math.random()];
    const frames = [
      { transform: `${translation([width / 2, height / 2])} scale(0)` },
      { transform: `${translation(landing)} rotate(${360 * Math.random() - 180}deg)`, opacity: 1, offset: 0.6 },
      { transform: translation([landing[0], landing[1] + height / 8]), opacity: 0 },
    ];
    piece.animate(frames, { duration: 1200 + 900 * Math.random(), easing: "ease-out" }).onfinish = () => piece.remove();
  }
}

/** @param {Point[]} points */
function frameRound(points) {
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const size = Math.max(CLOSEST_VIEW, most - least + 2 * MARGIN);
    return [(least + most - size) / 2, size];
  });
  return `${left} ${top} ${width} ${height}`;
}

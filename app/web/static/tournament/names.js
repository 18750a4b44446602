// Children's names on the screen, which are never broken within a word.

import { element } from "../dom.js";
import { required } from "../required.js";

const pen = document.createElement("canvas");

/** @param {string} text @param {number} weight */
export function widthInEms(text, weight) {
  const context = required(pen.getContext("2d"));
  context.font = `${weight} 100px Kit, sans-serif`;
  return context.measureText(text).width / 100;
}

/** The style sheet shrinks it until its longest word fits. @param {string} name */
export function shrinking(name) {
  const node = element("span", { class: "cup-name" }, element("bdi", {}, name));
  measureWords(node);
  return node;
}

/** In the heaviest weight, so that it holds for all. @param {HTMLElement} name */
export function measureWords(name) {
  const words = name.textContent.match(/[^ -]+-?/g) ?? [];
  name.style.setProperty("--word", String(Math.max(1, ...words.map((word) => widthInEms(word, 900)))));
}

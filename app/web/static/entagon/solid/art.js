// The printed pictures of one deck. Each is fetched when it is first wanted, and again if the server was away.

import { post, Refusal } from "../../api.js";
import { element } from "../../dom.js";
import { required } from "../../required.js";

/** @typedef {number | string} Name A gon's index for its face, or a name in PIECES in entagon/art.py. */

const MOST_AT_ONCE = 24; // as in entagon/art.py
const RETRY_MS = 2000;
const WIDTHS = [64, 128, 256, 512, 1024];
const MOST_PIXELS = 24e6; // in all bitmaps, at four bytes each

export class Art extends EventTarget {
  #deck;
  #printed;
  /** @type {Map<Name, Promise<string>>} */
  #addresses = new Map();
  /** @type {Map<Name, (address: string) => void>} */
  #waiting = new Map();
  /** @type {Map<Name, HTMLImageElement>} */
  #images = new Map();
  /** The one that was used longest ago comes first. @type {Map<string, HTMLCanvasElement>} */
  #bitmaps = new Map();
  #pixels = 0;
  #isFetching = false;

  /** It fires "load" when a bitmap can be had. @param {DeckRecord} deck @param {PlayableDeck["printed"]} [printed] */
  constructor(deck, printed) {
    super();
    this.#deck = printed?.deck ?? deck;
    this.#printed = printed?.gons;
  }

  /** An element that shows the picture as soon as it is here. @param {Name} name */
  image(name, alt = "") {
    const image = element("img", { alt, draggable: "false" });
    this.#address(name).then((address) => image.setAttribute("src", address));
    return image;
  }

  /** Resolves when these pictures can be painted. @param {Name[]} names */
  async load(names) {
    const sources = names.map((name) => this.#source(name));
    await Promise.all(names.map((name) => this.#address(name)));
    await Promise.all(sources.map((source) => source.decode()));
  }

  /**
   * The picture in pixels, since an SVG is too slow to paint for every frame. There is none until it has loaded.
   * @param {Name} name @param {number} leastWidth
   */
  bitmap(name, leastWidth) {
    const source = this.#source(name);
    if (!source.complete || !source.naturalWidth) return null;
    const width = WIDTHS.find((each) => each >= leastWidth) ?? Math.max(...WIDTHS);
    const key = `${name} ${width}`;
    const bitmap = this.#bitmaps.get(key) ?? this.#rasterised(source, width);
    this.#bitmaps.delete(key);
    this.#bitmaps.set(key, bitmap);
    return bitmap;
  }

  /** @param {HTMLImageElement} source @param {number} width */
  #rasterised(source, width) {
    const height = Math.round((width * source.naturalHeight) / source.naturalWidth);
    const bitmap = element("canvas", { width, height });
    required(bitmap.getContext("2d")).drawImage(source, 0, 0, width, height);
    this.#pixels += width * height;
    for (const [key, old] of this.#bitmaps) {
      if (this.#pixels <= MOST_PIXELS) break;
      this.#pixels -= old.width * old.height;
      this.#bitmaps.delete(key);
    }
    return bitmap;
  }

  /** @param {Name} name */
  #source(name) {
    if (!this.#images.has(name)) {
      const image = this.image(name);
      image.addEventListener("load", () => this.dispatchEvent(new Event("load")));
      this.#images.set(name, image);
    }
    return required(this.#images.get(name));
  }

  /** @param {Name} name */
  #address(name) {
    if (!this.#addresses.has(name)) {
      this.#addresses.set(name, new Promise((resolve) => this.#waiting.set(name, resolve)));
      queueMicrotask(() => this.#fetch()); // by then, all that one picture needs is waiting
    }
    return required(this.#addresses.get(name));
  }

  async #fetch() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    while (this.#waiting.size) {
      const names = [...this.#waiting.keys()].slice(0, MOST_AT_ONCE);
      const asPrinted = names.map((name) => (typeof name === "number" ? (this.#printed?.[name] ?? name) : name));
      try {
        const { pictures } = await post("/api/entagon/art", { deck: this.#deck, names: asPrinted });
        for (const [index, name] of names.entries()) {
          this.#waiting.get(name)?.(`data:image/svg+xml,${encodeURIComponent(pictures[index])}`);
          this.#waiting.delete(name);
        }
      } catch (error) {
        if (!(error instanceof Refusal) || error.problems) throw error; // asking again won't help
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.#isFetching = false;
  }
}

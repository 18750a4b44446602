// Plays one animation at a time. An animation is a generator of steps, so it can be run to its end at once.

/** @import {Steps} from "./types.js" */

export class Timeline {
  /** @type {(() => void) | null} */
  #finish = null;
  #onFrame;

  /** @param {() => void} onFrame Called after each change, and once more at the end. */
  constructor(onFrame) {
    this.#onFrame = onFrame;
  }

  get isPlaying() {
    return this.#finish !== null;
  }

  /** Jumps to the end of what is playing. */
  skip() {
    this.#finish?.();
  }

  /** @param {Steps} steps @returns {Promise<void>} */
  play(steps) {
    this.skip();
    return new Promise((resolve) => {
      let current = steps.next();
      let [began, request] = [performance.now(), 0];

      const finish = () => {
        cancelAnimationFrame(request);
        this.#finish = null;
        for (; !current.done; current = steps.next()) current.value.draw(1);
        this.#onFrame();
        resolve();
      };
      const advance = () => {
        if (current.done) return finish();
        const share = Math.min(1, (performance.now() - began) / current.value.ms);
        current.value.draw(share);
        if (share === 1) {
          current = steps.next();
          began = performance.now();
        }
        request = requestAnimationFrame(advance);
        this.#onFrame();
      };

      this.#finish = finish;
      if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) finish();
      else advance();
    });
  }
}

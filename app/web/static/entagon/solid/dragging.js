// Telling a drag from a click.

const SLACK_PX = 6; // a finger that taps moves this much

/**
 * @param {HTMLElement} area
 * @param {{onDrag: (right: number, down: number) => void, onDrop: () => void}} listeners Lengths are in pixels.
 */
export function watchDrags(area, { onDrag, onDrop }) {
  /** @type {PointerEvent | null} */
  let last = null;
  let hasDragged = false;

  area.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    last = event;
    hasDragged = false;
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerId !== last?.pointerId || !event.buttons) return;
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (!hasDragged && Math.hypot(right, down) < SLACK_PX) return;
    area.setPointerCapture(event.pointerId);
    last = event;
    hasDragged = true;
    onDrag(right, down);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    area.addEventListener(type, (event) => {
      if (event.pointerId !== last?.pointerId) return;
      last = null;
      if (hasDragged) onDrop();
    });
  }
  // A click by a key has no `detail`.
  area.addEventListener("click", (event) => hasDragged && event.detail && event.stopPropagation(), { capture: true });
}

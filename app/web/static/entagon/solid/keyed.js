// Children that last from one drawing to the next, so that the focus stays on them.

/**
 * Gives `parent` one child for each of `items`, in their order.
 * @template Item
 * @param {HTMLElement} parent @param {Item[]} items
 * @param {(item: Item) => string | number} keyOf @param {(item: Item) => HTMLElement} make
 * @returns {[Item, HTMLElement][]}
 */
export function keyedChildren(parent, items, keyOf, make) {
  const keys = items.map((item) => String(keyOf(item)));
  const old = new Map([...parent.children].map((child) => [child.getAttribute("data-key") ?? "", child]));
  for (const [key, child] of old) if (!keys.includes(key)) child.remove();
  return items.map((item, index) => {
    const child = /** @type {HTMLElement} */ (old.get(keys[index]) ?? make(item));
    child.dataset.key = keys[index];
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    return [item, child];
  });
}

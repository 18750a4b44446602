// The pictured choices that the page opens on.

import { byId, element } from "./dom.js";
import { catalogue } from "./kit/catalogue.js";
import { openCard } from "./navigation.js";
import { buildReady } from "./ready.js";

export function buildHome() {
  /** @param {Card["shelf"]} name */
  const tilesOn = (name) =>
    catalogue()
      .cards.filter(({ shelf }) => shelf === name)
      .map(tile);
  buildReady();
  byId("first-cards").append(...tilesOn("first"));
  byId("other-cards").append(...tilesOn("more"));
}

/** @param {Card} card */
function tile({ id, label, tagline, picture, shelf }) {
  const link = element(
    "a",
    { href: `/?${new URLSearchParams({ card: id })}`, "data-card": id },
    element("img", { src: picture ?? "/static/icon.svg", alt: "", loading: shelf === "first" ? null : "lazy" }),
    element("span", {}, element("b", {}, label), " ", element("small", {}, tagline)),
  );
  leadsTo(link, () => openCard(id));
  return element("li", {}, link);
}

/**
 * A plain click stays in this page. Opening the link in a new tab is left to the browser.
 * @param {HTMLElement} link @param {() => void} follow
 */
export function leadsTo(link, follow) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  });
}

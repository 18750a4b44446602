// The preview: the real pages, the boards to pick from, the deck, and the downloads.

import { clearErrors, control, game, remember, showError, showFieldsOfGame, values } from "./form.js";
import { address, ask, byId, element, say, work } from "./shared.js";

const KINDS = { warp: "warp gates", station: "stations", asteroids: "asteroid fields", empty: "empty sectors" };
const OFFERED = 6;

let shown; // the answer on display, with the game and values that it is for
let deal = new URLSearchParams(location.search).get("deal"); // the seed of the first board on offer
let nextDeal;
let offeredFor;

export function refresh() {
  byId("make").classList.add("stale");
  showFieldsOfGame();
  return work(preview, (error) => {
    clearErrors();
    showError(error);
    for (const link of ["pdf", "svg", "zip"]) byId(link).removeAttribute("href");
    byId("try").disabled = true;
  });
}

async function preview(signal) {
  say("Drawing…");
  const answer = await ask(game(), values(game()), signal);
  clearErrors();
  if (!control("seed").value.trim()) control("seed").value = answer.seed;
  deal ??= String(answer.seed);
  remember({ deal });
  const page = shown?.game === game() ? byId("page-number").value : 1;
  shown = { ...answer, game: game(), values: values(game()) };
  show(Math.min(page, shown.pages.length));
  if (shown.game === "entagon") showDeck();
  await offerZip(signal);
  if (shown.game === "board") await offerBoards(signal);
  say(`${shown.summary}.`);
}

function show(page) {
  for (const part of document.querySelectorAll("#make [data-game]")) part.hidden = part.dataset.game !== shown.game;
  byId("make").hidden = false;
  byId("make").classList.remove("stale");
  byId("try").disabled = false;
  byId("command").textContent = shown.command;
  byId("warnings").replaceChildren(...shown.warnings.map((text) => element("li", {}, text)));
  byId("pdf").href = address(`${shown.game}.pdf`, shown.values);
  const names = shown.pages.map((name, index) => element("option", { value: index + 1 }, `${index + 1} ${name}`));
  byId("page-number").replaceChildren(...names);
  byId("pager").hidden = names.length < 2;
  showPage(page);
}

export function showPage(number) {
  const count = shown.pages.length;
  const page = ((number - 1 + count) % count) + 1;
  byId("page-number").value = page;
  byId("page").src = byId("svg").href = address(`${shown.game}/${page}.svg`, shown.values);
  byId("page").alt = `Page ${page} of ${count}: ${shown.summary}`;
  byId("svg").download = `${shown.stem}${count > 1 ? `-${page}` : ""}.svg`;
}

// The other game's options may be wrong while this one's are fine.
async function offerZip(signal) {
  byId("zip").removeAttribute("href");
  try {
    byId("kit-command").textContent = (await ask("kit", values(), signal)).command;
    byId("zip").href = address("kit.zip", values());
  } catch (error) {
    signal.throwIfAborted();
    byId("kit-command").textContent = `No zip yet: ${error.message}`;
  }
}

async function offerBoards(signal) {
  const { count, seed, ...options } = shown.values;
  const key = JSON.stringify([deal, options]);
  if (key !== offeredFor) {
    offeredFor = null;
    byId("boards").replaceChildren();
    let seeds = [deal];
    for (let index = 0; index < OFFERED; index++) {
      say(`Drawing board ${index + 1} of ${OFFERED} to pick from…`);
      const asked = { ...options, seed: seeds[index] };
      const answer = await ask("board", asked, signal);
      if (index === 0) seeds = [deal, ...answer.others];
      byId("boards").append(offer(answer, asked));
      markChosen();
    }
    [offeredFor, nextDeal] = [key, String(seeds[OFFERED])];
  }
  markChosen();
}

function offer({ seed, boards }, asked) {
  const rates = boards[0].win_rates.map((rate) => `${Math.round(rate * 100)}%`);
  const button = element(
    "button",
    { type: "button", "data-seed": seed, "aria-label": `Board ${seed}. The seats win ${rates.join(", ")}` },
    element("img", { src: address("board/1.svg", asked), alt: "" }),
    element("span", {}, rates.join(" · ")),
  );
  button.onclick = () => choose(seed);
  return button;
}

function markChosen() {
  for (const button of byId("boards").children) button.ariaPressed = button.dataset.seed === String(shown.seed);
}

export function choose(seed) {
  control("seed").value = seed;
  refresh();
}

export function moreBoards() {
  deal = offeredFor ? nextDeal : null;
  choose(deal ?? "");
}

function showDeck() {
  const row = (amount, what) => element("tr", {}, element("th", { scope: "row" }, String(amount)), element("td", {}, what));
  const count = (test) => shown.deck.filter(test).length;
  byId("deck").replaceChildren(
    ...Object.entries(KINDS).map(([kind, name]) => row(count((gon) => gon.kind === kind), name)),
    row(count((gon) => gon.red), "of all these have red edges"),
  );
  byId("shopping").replaceChildren(...shown.shopping_list.map(({ amount, item }) => row(amount, item)));
}

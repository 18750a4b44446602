// The decks of the home view's two Entagon cards, for a game that wasn't started from a sheet.

import { ask } from "../api.js";
import { freshSeed } from "../kit/kit.js";

/** @param {"starter" | "entagon"} card @param {number} players @param {string} rules */
export async function freshDeck(card, players, rules) {
  const query = new URLSearchParams({ players: String(players), seed: freshSeed() });
  /** @type {Pick<PlayableDeck, "deck" | "printed">} */
  const { deck, printed } = await ask(`/api/entagon/deck/${card === "starter" ? "starter" : "whole"}?${query}`);
  return { deck, printed, sheet: sheetOf(card, deck, rules) };
}

/** @param {"starter" | "entagon"} card @param {DeckRecord} deck @param {string} rules @returns {GameSheet} */
export function sheetOf(card, { players, seed }, rules) {
  return { card, kit: { values: { players: String(players), rules }, drawn: String(seed) }, page: 1 };
}

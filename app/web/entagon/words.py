"""A game in plain words, in the page's language. A preview and the log share their sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ....generator.entagon.play.effects import Effect
from ....generator.entagon.play.game import Game
from ....generator.i18n import N_, Nn_, Phrase, Plural
from ...i18n.catalogue import page_catalogue

KINDS = {
    "warp": N_("Warp gate"),
    "station": N_("Station"),
    "asteroids": N_("Asteroid field"),
    "empty": N_("Empty sector"),
}


class Words:
    """All that it gives is plain text. A seat without a name is called by its number."""

    def __init__(self, lang: str, names: Sequence[str], are_people: Sequence[bool]) -> None:
        self._catalogue = page_catalogue(lang)
        self.names: list[str] = []
        seats = zip_longest(names[: len(are_people)], are_people, fillvalue="")
        for number, (name, is_person) in enumerate(seats, 1):
            usual = N_("Player {number}") if is_person else N_("Computer {number}")
            self.names.append(name.strip() or self.say(usual, number=number))

    def say(self, message: str, /, **fields: object) -> str:
        """A message from `N_`, `Nn_` or `phrase`, translated and filled in."""
        if isinstance(message, Phrase):
            return self.say(message.template, **message.values)
        if isinstance(message, Plural):
            template = self._catalogue.ngettext(*message.forms, message.number)
            return template.format(count=message.number, **fields)
        return self._catalogue.gettext(message).format(**fields)

    def label(self, game: Game, index: int) -> str:
        """What a gon is, for those who can't see it."""
        gon = game.deck.gons[index]
        parts = [self.say(KINDS[gon.kind])]
        if index in game.universe.fields:
            parts.append(self.say(N_("yields {raw} raw material"), raw=game.universe.fields[index]))
        elif sides := len(gon.asteroid_sides):
            parts.append(self.say(Nn_("belt to {count} side", "belt to {count} sides", sides)))
        if gon.red:
            parts.append(self.say(N_("toothed edges")))
        return ", ".join(parts)

    def logged(self, effect: Effect) -> str:
        """What a move did."""
        sentences = [self._deed(effect), *self._results(effect)]
        if effect.drew is not None and effect.action != "draw":
            sentences.append(self._of(effect.drew, N_("{name} draws a gon.")))
        return " ".join(sentences)

    def foreseen(self, effect: Effect) -> str:
        """What a move would yield, or else what it does: a good move may yield nothing."""
        results = list(self._results(effect))
        if effect.ship is None or not results:
            results.insert(0, self._deed(effect))
        return " ".join(results)

    def prompt(self, game: Game) -> str:
        """What is to be decided now, in a game that isn't over."""
        if game.waiting:
            ship = game.waiting[0]
            if ship.is_displaced and ship.chooser != game.seat:
                message = N_("{name}: {rival} removed the gon under your ship. Where does it go?")
            elif ship.is_displaced:
                message = N_("{name}: your gon is gone. Choose where your ship goes.")
            elif game.action:
                message = N_("{name}: a clash! Put the ship of {owner} on a free gon nearby.")
            else:
                message = N_("{name}: a rival picks where each ship starts. You pick for {owner}.")
            owner, rival = self.names[ship.ship], self.names[game.seat]
            return self._of(ship.chooser, message, owner=owner, rival=rival)
        if game.may_stop:
            message = N_("{name}: remove a pair, or end your turn.")
        elif game.must_place:
            message = N_("{name}: you hold three gons, and must place two.")
        elif game.action:
            message = N_("{name}: now move or remove.")
        else:
            message = N_("{name}: it is your turn.")
        return self._of(game.seat, message)

    def victory(self, game: Game) -> str:
        """Who has won, and why."""
        (winner,) = game.winners()
        points = game.scores[winner]
        wins = Nn_("{name} wins with {count} point.", "{name} wins with {count} points.", points)
        sentences = [self._of(winner, wins)]
        tied = [seat for seat, score in enumerate(game.scores) if score == points]
        tokens = [game.raw[seat] + game.energy[seat] for seat in tied]
        if tokens.count(max(tokens)) > 1:
            sentences.append(self.say(N_("A tie in points and tokens goes to the later player.")))
        elif len(tied) > 1:
            sentences.append(self.say(N_("A tie goes to whoever has most tokens left.")))
        return " ".join(sentences)

    def ending(self, game: Game) -> str:
        """Why the game is over."""
        if not game.universe.galaxies:
            return self.say(N_("The last galaxy is gone."))
        if game.last_turn is not None:
            return self.say(N_("The last round has been played."))
        return self.say(N_("The stack is empty, and no pair can be removed any more."))

    def _of(self, seat: int, message: str, **fields: object) -> str:
        return self.say(message, name=self.names[seat], **fields)

    def _deed(self, effect: Effect) -> str:
        seat, paid = effect.seat, effect.paid
        match effect.action:
            case "land" if effect.ship is not None and effect.ship != seat:
                owner = self.names[effect.ship]
                return self._of(seat, N_("{name} puts down the ship of {owner}."), owner=owner)
            case "move" if effect.is_jump:
                return self._of(seat, N_("{name} jumps to another warp gate."))
            case "move" | "land":
                return self._of(seat, N_("{name} moves."))
            case "place" if effect.lid is None:
                return self._of(seat, N_("{name} starts a new galaxy."))
            case "place":
                return self._of(seat, N_("{name} places two gons."))
            case "remove" if paid.raw:
                message = N_("{name} removes a pair for {raw} raw material.")
                return self._of(seat, message, raw=paid.raw)
            case "remove":
                message = N_("{name} removes a pair for {energy} energy.")
                return self._of(seat, message, energy=paid.energy)
            case "draw":
                return self._of(seat, N_("{name} draws a gon."))
            case _:
                return self._of(seat, N_("{name} ends the turn."))

    def _results(self, effect: Effect) -> Iterator[str]:
        ship = effect.seat if effect.ship is None else effect.ship
        if effect.mined:
            yield self._of(ship, N_("{name} mines {raw} raw material."), raw=effect.mined)
        if effect.converted:
            message = N_("{name} turns {raw} raw material into energy.")
            yield self._of(ship, message, raw=effect.converted)
        if effect.clash is not None:
            message = N_("{name} clashes with {rival}: each shifts the other's ship.")
            yield self._of(ship, message, rival=self.names[effect.clash])
        if effect.scored:
            yield self.say(Nn_("That is {count} point.", "That is {count} points.", effect.scored))
        for seat in effect.displaced:
            yield self._of(seat, N_("The ship of {name} must leave its gon."))
        if effect.ends_game:
            yield self.say(N_("That ends the game."))

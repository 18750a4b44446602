"""The exact search behind the solver: depth first, with a transposition table.

It runs as it stands, on memoryviews, and `compiled_search` has numba compile the same functions.

The unmarked segments are the bits of one word. Those that neither player can reach are cleared
from it, so positions that differ only there share an entry in the table.

The search ends as soon as the players can't reach each other's segments. Each then wants the
longest trail, and that needs no search: every node has an even number of ends, so only the two
starts and the two heads can have an odd number left, and each player's part holds an Euler trail
from that player's head. The larger part wins.
"""

from __future__ import annotations

from typing import Any

LOSS, WIN, UNDECIDED = 0, 1, -1
NO_LIMIT = 127  # as a number of plies. A ply is one move by either player
DEEPEST = 66  # plies: one for each segment, and two to spare
MOST_WAYS = 4  # out of a node

# In compiled code these are machine words, and the casts keep numba from mixing their types.
unsigned = signed = int
NONE = 0
ONE = 1
GOLDEN_RATIO = 0x9E3779B97F4A7C15  # times 2**64; a product with it mixes bits well

# A position is its segments and its tag. The tag has a byte each for the mover's node, the other
# player's node and the plies left; in the table, its lowest bit is the result.
SEGMENTS, TAG = 0, 1  # the columns of the table, and the first fields of a child
ROW, PROMISE = 2, 3  # a child's place in the table, and how early it is worth searching
CHILD_FIELDS = 4


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def _count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - ONE
        count += 1
    return count


def _cut_off(free: int, behind: int, ahead: int, touching: Any) -> int:
    """The `free` segments that are connected to those of `behind`, by flood fill.

    If the fill reaches one of `ahead`, they aren't cut off, and the result is NONE.
    """
    found = fresh = behind & free
    while fresh:
        if fresh & ahead:
            return NONE
        grown = NONE
        while fresh:
            grown |= touching[lowest_bit(fresh)]
            fresh &= fresh - ONE
        fresh = grown & free & ~found
        found |= fresh
    return found


def _race(own: int, rival: int, left: int) -> int:
    """WIN or LOSS for the mover, once the players are apart with `own` and `rival` moves left.

    `left` is the number of plies until the search's limit.
    """
    stuck_at = min(2 * own, 2 * rival + 1)  # the ply; the mover has the even ones
    if stuck_at <= left:
        return WIN if stuck_at % 2 == 1 else LOSS
    return WIN if left % 2 == 0 else LOSS


def _table_row(segments: int, tag: int, rows: int) -> int:
    """Where a position belongs in a table of `rows` rows, a power of two."""
    folded = segments ^ (segments >> unsigned(29)) ^ (tag << unsigned(35))
    return ((folded * GOLDEN_RATIO) >> unsigned(36)) & unsigned(rows - 1)


def mover_wins(
    free: int,
    mover: int,
    other: int,
    plies: int,
    at_node: Any,
    ends: Any,
    touching: Any,
    table: Any,
    children: Any,
    waiting: Any,
    budget: Any,
) -> int:
    """WIN, LOSS, or UNDECIDED once `budget[0]` positions have been visited.

    `mover` and `other` are the nodes where the players stand. Unless `plies` is NO_LIMIT, whoever
    can still move after that many plies has held out, and wins.

    `at_node` holds the segments at each node, `ends` the exclusive or of each segment's two nodes,
    and `touching` the segments at either of them. `table` is kept between calls. `children` is room
    for those that are `waiting` to be searched at each depth, the most promising last.
    """
    mine = _cut_off(free, at_node[mover], NONE, touching)
    theirs = _cut_off(free, at_node[other], NONE, touching)
    if mine != theirs or not mine:
        return _race(_count(mine), _count(theirs), plies)
    if plies == 0:
        return WIN

    free = mine
    depth = 0
    while budget[0] > 0:
        budget[0] -= 1
        left = plies if plies == NO_LIMIT else plies - depth - 1
        result = LOSS
        count = 0

        # Settle the moves that can be settled at a glance, and rank the rest.
        ways = at_node[mover] & free
        while ways and result == LOSS:
            segment = lowest_bit(ways)
            ways &= ways - ONE
            end = mover ^ ends[segment]
            if ways & at_node[end]:
                continue  # a later segment joins the same two nodes, and is as good
            rest = free ^ (ONE << segment)
            left_behind = _cut_off(rest, at_node[mover], at_node[end], touching)
            rest ^= left_behind
            if not at_node[other] & rest or not rest & at_node[end]:  # the players have parted
                rival_moves = 0
                if at_node[other] & left_behind:
                    rival_moves = _count(left_behind)
                elif at_node[other] & rest:
                    rival_moves = _count(rest)
                result = WIN - _race(rival_moves, _count(rest), left)
            elif left > 0:
                tag = unsigned(other << 16 | end << 8 | left << 1)
                row = _table_row(rest, tag, len(table))
                if table[row, SEGMENTS] == rest and table[row, TAG] | ONE == tag | ONE:
                    result = WIN - signed(table[row, TAG] & ONE)
                    continue
                # Try first the moves with most ways on, above all if the rival shares some.
                onward = at_node[end] & rest
                promise = unsigned(2 * _count(onward) + (onward & at_node[other] != NONE))
                place = count
                while place and children[depth, place - 1, PROMISE] > promise:
                    for field in range(CHILD_FIELDS):
                        children[depth, place, field] = children[depth, place - 1, field]
                    place -= 1
                children[depth, place, SEGMENTS] = rest
                children[depth, place, TAG] = tag
                children[depth, place, ROW] = row
                children[depth, place, PROMISE] = promise
                count += 1
        waiting[depth] = count

        # Hand the result up, to a position that has a child left to try.
        while result == WIN or waiting[depth] == 0:
            if depth == 0:
                return result
            depth -= 1
            child = waiting[depth]
            row = children[depth, child, ROW]
            table[row, SEGMENTS] = children[depth, child, SEGMENTS]
            table[row, TAG] = children[depth, child, TAG] | unsigned(result)
            result = WIN - result

        # Go down to that child.
        waiting[depth] -= 1
        child = waiting[depth]
        free = children[depth, child, SEGMENTS]
        tag = children[depth, child, TAG]
        mover = signed(tag >> unsigned(16))
        other = signed(tag >> unsigned(8)) & 255
        depth += 1
    return UNDECIDED

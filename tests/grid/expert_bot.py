"""A player of the expert grid that sees only the JSON, and shares no reasoning with the game.

It never guesses. At each stop it takes all that the clues prove together, so no player can stop
less often. A clue here is its unknown cells, and the monsters and the venoms among them.
"""

from itertools import permutations, product

CONTENTS = {"E": (0, 0), "M": (1, 0), "V": (0, 1)}


def open_clues(state, hazards):
    board, clues = state["board"], []
    for row, col, monsters, venoms in state["clues"]:
        rows = range(max(row - 1, 0), min(row + 2, len(board)))
        cols = range(max(col - 1, 0), min(col + 2, len(board[0])))
        hidden = {(r, c) for r, c in product(rows, cols) if board[r][c] == "?"}
        found = [hazards[cell] for cell in hidden if cell in hazards]
        if unknown := hidden - hazards.keys():
            clues.append((unknown, monsters - found.count("M"), venoms - found.count("V")))
    return clues


def by_one_clue(clues):
    proved = {}
    for cells, monsters, venoms in clues:
        for thing, (monster, venom) in CONTENTS.items():
            if (monsters, venoms) == (monster * len(cells), venom * len(cells)):
                proved |= dict.fromkeys(cells, thing)
    return proved


def by_pairs(clues):
    """Bound each hazard by itself, in the cells that two clues share and in the first's others."""
    proved = {}
    for (cells, *counts), (other_cells, *other_counts) in permutations(clues, 2):
        if not (shared := cells & other_cells):
            continue
        own, their_own = cells - shared, other_cells - shared
        in_shared, in_own = [], []
        for count, other in zip(counts, other_counts, strict=True):
            least = max(0, count - len(own), other - len(their_own))
            most = min(len(shared), count, other)
            in_shared.append((least, most))
            in_own.append((count - most, count - least))
        for part, (monsters, venoms) in (shared, in_shared), (own, in_own):
            if monsters[1] == venoms[1] == 0:
                proved |= dict.fromkeys(part, "E")
            elif len(part) in (monsters[0], venoms[0]):
                proved |= dict.fromkeys(part, "M" if monsters[0] == len(part) else "V")
    return proved


def by_all_clues(clues):
    """Fill the cells in turn, merging the fillings that leave every clue with the same needs."""
    rooms = [len(cells) for cells, _, _ in clues]
    layers, reached = [], {tuple((monsters, venoms) for _, monsters, venoms in clues)}
    for cell in along_the_edge(clues):
        watchers = [number for number, clue in enumerate(clues) if cell in clue[0]]
        for number in watchers:
            rooms[number] -= 1
        links = []
        for needs, (thing, (monster, venom)) in product(reached, CONTENTS.items()):
            after = list(needs)
            for number in watchers:
                left = after[number] = needs[number][0] - monster, needs[number][1] - venom
                if min(left) < 0 or sum(left) > rooms[number]:
                    break
            else:
                links.append((needs, thing, tuple(after)))
        layers.append((cell, links))
        reached = {after for _, _, after in links}
    proved = {}
    for cell, links in reversed(layers):
        good = [link for link in links if link[2] in reached]
        reached = {needs for needs, _, _ in good}
        if len(things := {thing for _, thing, _ in good}) == 1:
            proved[cell] = things.pop()
    return proved


def along_the_edge(clues):
    """Order the cells so that few clues are half filled at a time."""
    order, waiting = [], [cells for cells, _, _ in clues]
    while waiting:
        nearest = min(waiting, key=lambda cells: (cells.isdisjoint(order), len(cells - {*order})))
        order += sorted(nearest - {*order})
        waiting.remove(nearest)
    return order


def stops_to_win(match, *easy_ways):
    """Win, and count the times that none of the easy ways proves anything."""
    hazards, stops = {}, 0
    while not match.seen["outcome"]:
        clues = open_clues(match.seen["state"], hazards)
        proved = next(filter(None, (way(clues) for way in easy_ways)), None)
        if not proved:
            proved = by_all_clues(clues)
            assert "E" in proved.values(), "This board needs a guess."
            stops += 1
        for (row, col), thing in proved.items():
            if thing == "E":
                assert not match.send(f"go {row} {col}")["refused"]
            else:
                hazards[row, col] = thing
    assert (match.seen["outcome"], match.seen["state"]["guesses"]) == ("won", 0)
    return stops


def stalls_and_hard_stalls(match):
    stalls = stops_to_win(match.clone(), by_one_clue)
    return stalls, stops_to_win(match.clone(), by_one_clue, by_pairs)

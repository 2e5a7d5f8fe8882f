import json
import re
from random import Random

import pytest

from adventure.bots import Match
from adventure.house.load.worldfile import load_world
from adventure.house.solver.check import check_world
from adventure.house.solver.relevance import Relevance
from adventure.house.solver.search import Search
from tests.helpers import in_world, objects, run, says, write
from tests.house.test_play import SHED


def checked(data, code=0):
    write("w.json", json.dumps(data))
    return json.loads(run("check w.json --json", code=code).stdout)


def test_a_sound_world():
    assert checked(SHED) == {
        "rooms": 3,
        "exits": 4,
        "reachable": 3,
        "one_way": 0,
        "errors": [],
        "warnings": [],
        "winnable": True,
        "walkthrough": ["take key", "north", "take lamp", "down", "take crown", "up", "south"],
        "shortest": True,
        "dead_end": None,
        "endings": [],
    }
    assert "no goal" in run("check house").stdout


def test_warnings_do_not_fail_the_check():
    rooms = [{"name": "A", "up": "B", "down": "Pit", "in": "A"}, {"name": "B", "down": "A"}]
    report = checked({"goal": {"room": "B"}, "rooms": [*rooms, {"name": "Pit"}, {"name": "Far"}]})
    assert (report["reachable"], report["one_way"], report["dead_end"]) == (3, 1, ["down"])
    assert report["warnings"] == [
        'Room "Far" cannot be reached from the start.',
        'Room "A", down: the exit to "Pit" is one-way.',
        "The goal can no longer be met after: down.",
    ]
    assert objects("house --world w.json", "d\nhint\n")[2]["hint"]["move"] is None
    assert (
        "before the first move"
        in checked({"goal": {"room": "A"}, "rooms": [{"name": "A"}]})["warnings"][0]
    )


@pytest.mark.parametrize(
    ("goal", "why"),
    [
        ({"room": "C"}, "no way leads to the C"),
        ({"carrying": ["gem"]}, "the gem is in the C; no way leads to the C"),
        ({"room": "B", "carrying": ["key"]}, "never all at once"),
    ],
)
def test_a_goal_that_cannot_be_met(goal, why):
    rooms = [{"name": "A", "up": {"to": "B", "needs": "key", "spends": True}}, {"name": "B"}]
    items = [{"name": "key", "room": "A"}, {"name": "gem", "room": "C"}]
    report = checked({"goal": goal, "rooms": [*rooms, {"name": "C"}], "items": items}, code=1)
    assert (report["winnable"], why in report["errors"][0]) == (False, True)


def test_every_mistake_is_reported_at_once():
    world = {
        "start": "Hal",
        "goal": {},
        "rooms": [
            {"name": "Hall", "norht": "Den", "east": "Denn", "dark": "very", "up": ["Den"]},
            {"name": "Den", "down": {"to": "Hall", "needs": "kei"}, "in": {"spends": True}},
            {"name": "den ", "west": "Hall", "WEST": "Den", "description": 1.5, "scenery": 3},
            "Loft",
        ],
        "items": [{"name": "keis", "aliases": [[]]}],
    }
    errors = checked(world, code=1)["errors"]
    assert sorted(errors) == sorted(
        [
            'The world, start: there is no room called "Hal". Did you mean "Hall"?',
            'The world, goal: give it a "room", a "carrying" list or "needs".',
            'Room "Hall", "norht": there is no such key. Did you mean "north"? The keys here are'
            " name, description, dark, scenery, aliases, north, east, south, west, northeast,"
            " southeast, southwest, northwest, up, down, in and out.",
            'Room "Hall", east: there is no room called "Denn". Did you mean "Den"?',
            'Room "Hall", dark: there is no item called "very", and no rule sets such a flag.',
            'Room "Hall", up: expected the name of one room.',
            'Room "Den", down, needs: there is no item called "kei", and no rule sets such a'
            ' flag. Did you mean "keis"?',
            'Room "Den", in, to: the exit does not say where it leads.',
            'Room "Den", in, spends: there is nothing to spend without "needs".',
            'Room "den", name: another room already has this name.',
            'Room "den", west: it is given twice.',
            'Room "den", description: expected text in quotes.',
            'Room "den", scenery: expected a table of names and descriptions.',
            "Room 4: expected a table of keys and values.",
            "Room 4, name: expected a name of 1 to 1,000 characters.",
            'Item "keis", room: the item does not say where it lies, and no rule brings it in.',
            'Item "keis", aliases: expected a list of names.',
        ]
    )
    refusal = run("house --world w.json", code=1).stderr
    assert all(error in refusal for error in errors)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[[rooms]]\nname = "A"\nnorth = B\n', "line 3"),
        ('[[rooms]]\nname = "A', "line 2"),
        ('rooms = "A"', "Write [[rooms]]"),
        ('[[rooms]]\nname = "A"\nstart = "A"', "top of the file"),
        ('title = "x"', "at least one room"),
    ],
)
def test_broken_toml(content, message):
    write("w.toml", content)
    assert message in run("check w.toml --json", code=1).stdout
    assert message in run("map w.toml", code=1).stderr


def random_world(seed):
    dice = Random(seed)
    names, things = [f"r{n}" for n in range(dice.randint(2, 5))], ["a", "b", "c"]

    def exit():
        lock = {"needs": dice.choice(things), "spends": dice.random() < 0.6}
        return {"to": dice.choice(names)} | (lock if dice.random() < 0.35 else {})

    return {
        "goal": {"room": dice.choice(names), "carrying": dice.sample(things, dice.randint(0, 2))},
        "rooms": [
            {"name": name, "dark": dice.random() < 0.3} | {d: exit() for d in ("up", "down", "in")}
            for name in names
        ],
        "items": [
            {"name": t, "room": dice.choice(names), "light": dice.random() < 0.4} for t in things
        ],
    }


def shortest_win(house, start, drops):
    """Brute force through the game's own list of moves. Also returns every position seen."""
    paths, best, queue = {start.position: []}, None, [start]
    for visit in queue:
        if visit.outcome:
            best = len(paths[visit.position]) if best is None else best
            continue
        for move in house.moves(visit):
            after, _ = house.execute(visit, move)
            if (drops or not move.startswith("drop")) and after.position not in paths:
                paths[after.position] = [*paths[visit.position], move]
                queue.append(after)
    return best, {visit: paths[visit.position] for visit in queue}


def test_the_checker_agrees_with_brute_force():
    kinds = set()
    for seed in range(60):
        session = in_world(random_world(seed))
        game, start = session.rules, session.state
        report = check_world(game.world, [])
        best, _ = shortest_win(game, start, drops=True)
        assert report.winnable == (best is not None), seed
        kinds.add((report.winnable, bool(report.dead_end)))
        if report.winnable:
            says(session, "", *report.walkthrough)
            assert (session.outcome, session.turn) == ("won", best), seed
            _, paths = shortest_win(game, start, drops=False)
            lost = {p: way for p, way in paths.items() if shortest_win(game, p, False)[0] is None}
            assert len(report.dead_end or ()) == min(map(len, lost.values()), default=0), seed
            if lost:
                stuck = in_world(random_world(seed))
                says(stuck, *report.dead_end)
                assert stuck.state.position in {visit.position for visit in lost}
    assert len(kinds) == 3


def test_items_that_nothing_needs_do_not_enlarge_the_search():
    def size(items):
        session = in_world(SHED | {"items": SHED["items"] + items})
        search = Search(Relevance(session.rules.book, session.state.position, ("won",)))
        search.run(to_first_win=False)
        return len(search.positions)

    junk = [{"name": f"junk {n}", "room": "Garden"} for n in range(40)]
    assert size(junk) == size([])
    assert size([item | {"light": True} for item in junk]) < 41 * size([])


def test_a_search_that_outgrows_its_budget_does_not_know(monkeypatch):
    report = check_world(load_world("manor"), [], budget=100)
    assert (report.winnable, report.errors) == (None, [])
    assert "not known whether the goal can be met" in report.warnings[0]
    monkeypatch.setattr("adventure.house.solver.hints.HINT_BUDGET", 100)
    monkeypatch.setattr("adventure.house.solver.hints.SHORTEST_BUDGET", 100)
    assert "do not know" in Match("house", world="manor").send("hint")["say"][0]


def test_a_slow_search_shows_progress(monkeypatch):
    assert not run("check house").stderr
    monkeypatch.setattr("adventure.ui.progress.QUIET", 0)
    assert "positions so far" in run("check manor").stderr


def test_the_manor():
    world = load_world("manor")
    report = check_world(world, [])
    assert (report.warnings, report.dead_end, report.winnable) == ([], None, True)
    assert 25 <= report.rooms <= 30
    assert len(report.walkthrough) >= 50
    assert sum(bool(exit.needs) for _, _, exit in world.exits()) >= 6
    assert len(re.findall(r"(?m)^(Ground floor|Floor|Basement)", run("map manor").stdout)) >= 3
    assert all(
        room.description[0].text.count(".") >= 2 and room.scenery for room in world.rooms.values()
    )


def test_hints_win_the_manor_by_a_shortest_way():
    match = Match("house", world="manor")
    walkthrough = check_world(load_world("manor"), []).walkthrough
    for move in walkthrough[:40]:
        match.send(move)
    while not match.seen["outcome"]:
        match.send(match.send("hint")["hint"]["move"])
    assert (match.seen["outcome"], match.seen["turn"]) == ("won", len(walkthrough))

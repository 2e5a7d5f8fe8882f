import json
import re
from functools import cache, partial

import pytest

from adventure.bots import Match
from adventure.house.checker.check import check_world
from adventure.house.load.worldfile import build_world, load_world
from adventure.house.solver.budget import BUDGET, Budget
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.space import Space
from adventure.house.solver.search import Search
from tests.helpers import TESTS, in_world, objects, run, write
from tests.house import brute
from tests.house.test_play import SHED
from tests.house.worlds import chain, levers, treasure_hunt


def checked(data, code=0):
    write("w.json", json.dumps(data))
    return json.loads(run("check w.json --json", code=code).stdout)


@cache
def manor_report():
    return check_world(load_world("manor"), [])


def test_a_sound_world():
    assert checked(SHED) == {
        "rooms": 3,
        "exits": 4,
        "reachable": 3,
        "one_way": 0,
        "errors": [],
        "warnings": [],
        "winnable": True,
        "chance": 1,
        "needs_luck": False,
        "seed": None,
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


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ({"items": [{"name": "gem", "room": "A", "fixed": True}]}, "the gem is fixed"),
        ({"items": [{"name": "gem", "room": "Pit"}]}, "which is dark, with no light"),
        (
            {"items": [{"name": "gem"}], "people": [{"name": "Al", "room": "A", "carries": "gem"}]},
            "the gem is with Al, and no rule hands it over",
        ),
        (
            {
                "items": [{"name": "gem", "room": "Far"}],
                "rules": [{"on": "fly", "if": "gem", "then": "in Far"}],
            },
            'the way to the Far comes only from rule 1 ("fly"), which needs the gem',
        ),
    ],
)
def test_why_an_item_cannot_be_had(more, why):
    rooms = [{"name": "A", "down": "Pit"}, {"name": "Pit", "dark": True}, {"name": "Far"}]
    report = check_world(*build_world({"goal": {"carrying": "gem"}, "rooms": rooms} | more, "test"))
    assert why in report.errors[0]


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


def test_the_checker_agrees_with_a_brute_force():
    assert len(set(map(brute.compare, range(10)))) == 3


@pytest.mark.slow
def test_and_on_a_thousand_more():
    assert len(set(map(brute.compare, range(10, 1_050)))) == 3


def cave(*rules, items=(), **yard):
    """A gem has to be brought home. The cave next to it is dark."""
    rooms = [
        {"name": "Yard", "down": "Cave", "up": "Home"} | yard,
        {"name": "Cave", "up": "Yard", "dark": True},
        {"name": "Home", "down": "Yard"},
    ]
    things = [{"name": "gem", "room": "Yard"}, *items]
    goal = {"room": "Home", "carrying": "gem"}
    return {"goal": goal, "rooms": rooms, "items": things, "rules": list(rules)}


LAMP = {"name": "lamp", "room": "Home", "light": True}
KEY = {"name": "key", "carried": True}
WHIM = {"on": "jump", "if": ["not key here", "in Cave"], "then": "in Yard"}


@pytest.mark.parametrize(
    ("world", "last_moves"),
    [
        (cave(), ["down", "drop gem"]),
        (cave(items=[LAMP]), None),
        (cave({"on": "drop gem", "if": "in Cave", "say": "Not here."}), None),
        (cave({"on": "take gem", "if": "in Home", "say": "Stuck."}, items=[LAMP]), None),
        (cave({"on": "take gem", "if": "in Cave", "say": "No."}, items=[LAMP]), ["drop gem"]),
        (cave(items=[LAMP, KEY], up={"to": "Home", "needs": "key"}), ["down", "drop key"]),
        (cave(items=[LAMP, KEY], down={"to": "Cave", "needs": "key"}), ["drop gem", "drop key"]),
        (cave(WHIM, items=[LAMP, KEY]), None),
    ],
)
def test_dead_ends_that_take_a_drop(world, last_moves):
    report = check_world(*build_world(world, "test"))
    assert (report.errors, len(report.warnings)) == ([], bool(last_moves))
    assert (report.dead_end and report.dead_end[-len(last_moves) :]) == last_moves


def test_many_items_and_a_dark_room_are_proved_safe_without_trying_each_drop():
    world = treasure_hunt(6)
    world["rooms"][7]["dark"] = True
    world["items"].append({"name": "lamp", "room": "r00", "light": True})
    report = check_world(*build_world(world, "test"), budget=20_000)
    assert (report.winnable, report.warnings) == (True, [])


@pytest.mark.slow
def test_the_school_is_decided():
    report = check_world(load_world(str(TESTS / "house/school.toml")), [])
    assert (len(report.walkthrough), report.shortest, len(report.warnings)) == (39, True, 1)
    assert report.dead_end[-1] == "give photo to librarian"
    assert [len(ending["walkthrough"]) for ending in report.endings] == [5, 5, 41, 39]


@pytest.mark.parametrize("make", [chain, partial(chain, phrase="pull lever"), levers])
def test_many_rules_take_little_searching(make):
    report = check_world(*build_world(make(200), "test"), budget=5_000)
    assert (len(report.walkthrough), report.shortest, report.warnings) == (200, True, [])


def test_items_that_nothing_needs_do_not_enlarge_the_search():
    def size(items):
        machine = in_world(SHED | {"items": SHED["items"] + items}).rules.machine
        space = Space(Relevance(machine, machine.start))
        return len(Search(space, Budget(BUDGET)).run().positions)

    junk = [{"name": f"junk {n}", "room": "Garden"} for n in range(40)]
    assert size(junk) == size([])
    assert size([item | {"light": True} for item in junk]) < 41 * size([])


def test_a_search_that_outgrows_its_budget_does_not_know(monkeypatch):
    report = check_world(load_world("manor"), [], budget=100)
    assert (report.winnable, report.errors) == (None, [])
    assert "not known whether the goal can be met" in report.warnings[0]
    monkeypatch.setattr("adventure.house.hints.plan.HINT_BUDGET", 100)
    assert "do not know" in Match("house", world="manor").send("hint")["say"][0]


def test_a_search_tells_of_its_progress():
    counts = []
    check_world(*build_world(treasure_hunt(4), "test"), progress=counts.append)
    assert max(counts) > 500


def test_the_manor():
    world, report = load_world("manor"), manor_report()
    assert (len(report.warnings), report.dead_end[-2:]) == (1, ["down", "drop bone"])
    assert 25 <= report.rooms <= 30
    assert (len(report.walkthrough) >= 50, report.shortest) == (True, True)
    assert sum(bool(exit.needs) for _, _, exit in world.exits()) >= 6
    assert len(re.findall(r"(?m)^(Ground floor|Floor|Basement)", run("map manor").stdout)) >= 3
    assert all(
        room.description[0].text.count(".") >= 2 and room.scenery for room in world.rooms.values()
    )


def test_hints_win_the_manor_by_a_shortest_way():
    match = Match("house", world="manor")
    walkthrough = manor_report().walkthrough
    for move in walkthrough[:40]:
        match.send(move)
    while not match.seen["outcome"]:
        match.send(match.send("hint")["hint"]["move"])
    assert (match.seen["outcome"], match.seen["turn"]) == ("won", len(walkthrough))


@pytest.mark.parametrize(
    ("world", "commands"),
    [
        ("manor", "n,n,w,w,take bone,e,d,drop bone"),
        ("hotel", "n,n,open wireless,e,e,d,drop battery"),
    ],
)
def test_a_hint_tells_of_a_thing_lost_in_the_dark(world, commands):
    match = Match("house", world=world)
    match.send(commands)
    assert "can no longer be met" in match.send("hint")["say"][0]

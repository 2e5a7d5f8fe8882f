import tomllib
from pathlib import Path

import pytest

from adventure.core.lines import texts
from adventure.core.past import standing_moves
from adventure.core.starting import new_session
from tests.helpers import (
    TESTS,
    in_world,
    legal,
    logged,
    objects,
    run,
    says,
    snapshot,
    visible,
    write,
)

SHED = tomllib.loads((TESTS / "frozen/v1/shed.toml").read_text())


def house():
    return new_session("house")


def moves(session, *commands):
    says(session, *commands)
    return standing_moves(session.now)


def test_the_tour():
    assert run("house --tour").stdout == (TESTS / "cases/house-tour.txt").read_text()
    assert not Path("gamelog.json").exists()


@pytest.mark.parametrize(
    ("commands", "move"),
    [
        (
            "n/NORTH/go north/walk to the north/North./go to the north/please head n/northward",
            "north",
        ),
        ("u/upstairs/go up/climb/climb the stairs/go up the stairs/enter upper hall", "up"),
    ],
)
def test_ways_of_saying_a_direction(commands, move):
    for command in commands.split("/"):
        assert moves(house(), command) == [move], command


@pytest.mark.parametrize(
    "command",
    [
        "take key",
        "get the key",
        "pick up key",
        "pick the key up",
        "take all",
        "Grab KEY!",
        "get it",
    ],
)
def test_ways_of_taking(command):
    assert moves(in_world(SHED), command) == ["take key"]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("norht", 'Did you mean "north"?'),
        ("go norht", 'Did you mean "north"?'),
        ("take kye", "You see no kye here."),
        ("take keyy", 'Did you mean "key"?'),
        ("tkae key", 'Did you mean "take key"?'),
        ("key", 'Did you mean "take key"?'),
        ("nettles", 'Did you mean "examine nettles"?'),
        ("garden", 'Did you mean "go to Garden"?'),
        ("frobnicate", "Type help"),
        ("south", "You can't move in that direction."),
        ("go not north", "You know no room"),
        ("go", "Which way?"),
        ("go to", "Go to which room?"),
        ("go to garden", "already in the Garden"),
        ("go to hut", "You have not been there yet. Try going north."),
        ("go to cellar", "You know no room"),
        ("back", "not been anywhere else"),
        ("take", "Take what?"),
        ("take weeds", "leave that where it is."),
        ("take key and crown", "no crown"),
        ("drop all", "nothing to drop"),
        ("drop key", "not carrying"),
        ("use", "Use what?"),
        ("use key", "take the key first"),
        ("x crown", "no crown"),
    ],
)
def test_refusals_explain_and_cost_nothing(command, answer):
    session = in_world(SHED)
    before, reply = snapshot(session), session.do(command)
    assert (reply.kind, snapshot(session)) == ("refused", before)
    assert answer in " ".join(texts(reply.say))


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("l", "You are currently in the Garden."),
        ("examine room", "You are currently in the Garden."),
        ("x key", "You see nothing special about the key."),
        ("look at the weeds", "They sting."),
        ("look north", "There is a way north from here."),
        ("x sting", "You notice nothing more."),
        ("x me", "You look like someone with something still to do."),
        ("kick nettles", "You spare the nettles, and your foot."),
        ("i", "You are carrying nothing."),
        ("goal", "Somebody has left the crown in the cellar."),
    ],
)
def test_free_commands(command, answer):
    session = in_world(SHED)
    reply = session.do(command)
    assert (reply.kind, texts(reply.say)[0], session.turn) == ("look", answer, 0)


def test_a_lock_needs_its_item_and_spending_it_opens_the_way_for_good():
    session = in_world(SHED)
    assert says(session, "n", "d") == says(session, "open hatch") == ["The hatch has a padlock."]
    assert visible(session)["exits"] == ["south", "down"]
    assert legal(session) == ["south", "take lamp"]
    assert says(session, "s", "take key", "n", "use key")[0] == "The padlock falls off."
    assert says(session, "u")[1] == "The hatch is open."
    assert says(session, "d")[0] == "You are now in the Cellar."
    assert visible(session)["carrying"] == []


def test_a_lock_that_does_not_spend_needs_its_item_every_time():
    rooms = [{"name": "A", "east": {"to": "B", "needs": "pass"}}, {"name": "B", "west": "A"}]
    session = in_world({"rooms": rooms, "items": [{"name": "pass", "room": "A"}]})
    assert says(session, "take pass", "e") == ["You use the pass.", "You are now in the B."]
    assert says(session, "drop it", "w", "e") == ["The way is locked."]
    assert says(session, "go to b") == ["You know of no open way to the B."]


def test_darkness_hides_things_until_a_light_is_carried_or_lies_there():
    session, dark = in_world(SHED), ["It is too dark to see anything here."]
    assert says(session, "take key", "n", "d")[2:] == dark
    assert says(session, "take crown") == says(session, "x crown") == dark
    assert visible(session)["items"] == []
    assert says(session, "u", "take lantern", "d")[1:] == ["Damp.", "You see the crown."]
    assert "lights your way" in says(session, "light lamp")[0]
    assert says(session, "drop lamp", "look")[2] == "You see the crown and the lamp."
    assert says(session, "take all", "go to garden")[-2:] == ["It suits you.", "You win!"]
    assert (session.outcome, session.state.score) == ("won", 3)


def test_go_to_counts_its_moves_and_is_undone_whole():
    session = house()
    says(session, "n", "w", "e", "s", "u", "e")
    before = snapshot(session)
    assert says(session, "go to kitchen") == ["You are now in the Kitchen."]
    assert (session.turn, standing_moves(session.now)[6:]) == (
        10,
        ["west", "down", "north", "west"],
    )
    session.do("undo")
    assert snapshot(session) == before
    assert moves(session, "back")[-1] == "west"


def test_awkward_names():
    names = ["all", "up", "Dr. No's cut and thrust", "red key", "blue key", "oil can", "!"]
    rooms = [
        {"name": "North", "south": "The Pit", "north": "Attic"},
        {"name": "The Pit", "up": "North", "north": "Attic"},
        {"name": "Attic", "down": "The Pit"},
    ]
    session = in_world({"rooms": rooms, "items": [{"name": n, "room": "North"} for n in names]})
    assert says(session, "take key") == ["Which do you mean: the red key or the blue key?"]
    assert says(session, "x key") == ["Which do you mean: the red key or the blue key?"]
    assert moves(session, *legal(session)[2:]) == [f"take {name}" for name in names]
    assert moves(session, "drop red key and oil can")[-2:] == ["drop red key", "drop oil can"]
    assert says(session, "s") == ["You are now in The Pit."]
    assert moves(session, "go to north")[-1] == "up"
    assert says(session, "n", "back") == ["No exit leads back to the North."]


def test_rooms_keeps_the_secrets_of_a_world_with_a_goal():
    assert says(in_world(SHED), "rooms") == ["Room name: Garden", "Room to the north: Shed", ""]
    loop = in_world({"rooms": [{"name": "A", "out": "A", "in": "A", "NorthEast": "a"}]})
    assert says(loop, "exits")[1:4] == [
        "Room to the northeast: A",
        "Room inside: A",
        "Room outside: A",
    ]


@pytest.mark.parametrize(
    ("goal", "purpose", "turn"),
    [
        ({"room": "Shed"}, "reach the Shed", 2),
        ({"carrying": "key"}, "find the key", 1),
        ({"room": "Shed", "carrying": ["key"]}, "bring the key to the Shed", 2),
    ],
)
def test_goals(goal, purpose, turn):
    session = in_world(SHED | {"goal": goal, "intro": ""})
    assert texts(session.begin().say)[0] == f"Your goal: {purpose}."
    says(session, "take key then n then s")
    assert (session.outcome, session.turn) == ("won", turn)


def test_the_rules_are_named_by_title_or_else_by_file():
    write("a.toml", 'title = "Alps"\n[[rooms]]\nname = "A"')
    write("b.json", '{"rooms": [{"name": 101, "north": null, "south": "", "east": {}}]}')
    for world in "house", "manor", "a.toml", "b.json":
        last = objects(f"house --world {world}")[-1]
    assert last["state"] == {"room": "101", "exits": [], "items": [], "carrying": []}
    assert [entry["rules"] for entry in logged()] == ["house", "manor", "Alps", "b"]

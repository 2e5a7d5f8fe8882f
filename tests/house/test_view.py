"""The scenes that a world gives its screen."""

from adventure.core.scene import Heading, Map, Passage, Size
from adventure.core.starting import new_session
from adventure.core.views import Sight
from adventure.house.view.scene import house_scene
from tests.helpers import in_world, legal, says


def scene(session, *commands, size=(80, 24)):
    for command in commands:
        session.do(command)
    return house_scene(Sight(session.rules, session.now, session.reply, Size(*size)))


def parts(shown, kind):
    return [part for part in shown.story if isinstance(part, kind)]


def lines(shown, kind=Passage):
    return ["".join(span.text for span in row) for part in parts(shown, kind) for row in part[0]]


def test_the_opening_has_the_title_the_room_and_its_exits():
    shown = scene(new_session("house", world="hotel"))
    assert parts(shown, Passage)[0].title == "The Last Guest"
    assert parts(shown, Heading)[0][:2] == ("Promenade", "0 of 110 points")
    assert lines(shown)[-1] == "Exits: north or in"


def test_exits_name_the_rooms_that_are_known_and_the_ways_that_are_barred():
    exits = lines(scene(new_session("house", world="hotel"), "n"))[-1]
    assert "east (barred), south or out (Promenade)" in exits


def test_exits_are_listed_again_only_when_they_change():
    session = new_session("house", world="hotel")
    assert "Exits" not in lines(scene(session, "n", "ring bell"))[-1]
    assert "east, south" in lines(scene(session, "ask about post"))[-1]


def test_the_classic_house_keeps_the_words_of_the_exercise():
    assert "You are now in the Dining Room." in lines(scene(new_session("house"), "n"))


def test_a_map_is_drawn_for_the_window():
    session = new_session("house", world="manor")
    rows = lines(scene(session, "n,n,w,w", "map", size=(40, 24)), Map)
    assert any("@" in row for row in rows)
    assert max(map(len, rows)) <= 40


def test_a_game_that_has_ended_lists_no_exits():
    session = in_world({"goal": {"room": "B"}, "rooms": [{"name": "A", "up": "B"}, {"name": "B"}]})
    assert lines(scene(session, "up"))[-1] == "You win!"


def test_tab_and_help_give_no_puzzle_away():
    session = new_session("house", world="hotel")
    words = scene(session, "n").completions
    assert ("ring bell" in legal(session), "x ledger" in words) == (True, True)
    assert "ring" not in " ".join([*words, *says(session, "help")]).split()

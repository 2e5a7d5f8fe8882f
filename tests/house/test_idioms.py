"""Everyday turns of speech, from blind plays of the hotel."""

import pytest

from adventure.core.starting import new_session
from tests.helpers import in_world
from tests.house.test_dialogue import check
from tests.house.test_parser import played

SCENERY = {"sofa": "Deep.", "safe": "Shut.", "stand": "Iron, with rivets."}
SCENERY |= {"radio": "It has a battery. Dust lies behind it.", "boxes": "Stacked."}
LOUNGE = {
    "rooms": [
        {"name": "Lounge", "north": "Hall", "description": "Shoes hang here.", "scenery": SCENERY},
        {
            "name": "Hall",
            "aliases": ["great hall"],
            "south": "Lounge",
            "scenery": {"clock": "Slow."},
        },
    ],
    "items": [
        {"name": "Miss Ash", "room": "Lounge", "fixed": True},
        *({"name": name, "carried": True} for name in ("bill", "egg", "jacket", "umbrella")),
        {"name": "battery"},
        {"name": "shoes"},
    ],
    "rules": [
        {"on": "open safe", "if": "not opened", "then": "opened"},
        {"on": "put umbrella in stand", "if": "umbrella", "then": "umbrella here"},
        {"on": ["take shoes", "wear shoes"], "say": "Too high."},
        {"on": "ask ash about egg", "say": "Boiled."},
        {"on": "ask ash about great hall", "say": "To the north."},
        {"on": "talk to ash", "say": "Charmed."},
        {"on": ["open radio", "take battery"], "if": "not gutted", "then": ["gutted", "battery"]},
        {"on": "give bill to ash", "if": "bill", "then": "not bill"},
        {"on": "drop jacket", "say": "It stays on."},
        {"on": "put egg in jacket", "if": "egg", "then": "not egg"},
        {"on": "ask ash to fry", "say": "Never."},
        {"on": ["listen", "shake sofa"], "if": "in Lounge", "say": "A moth flutters."},
        {"on": "listen to radio", "say": "Static."},
        {"on": "jump", "then": "shoes"},
        {"on": "search sofa", "if": "not rummaged", "then": "rummaged"},
        {"on": "look under sofa", "if": "not searched", "then": "searched"},
    ],
}


@pytest.mark.parametrize(
    ("commands", "moves", "words"),
    [
        ("try to open the safe", ["open safe"], ""),
        ("x safe; try to open it", ["open safe"], ""),
        ("try to take the shoes, n", ["north"], "Too high."),
        ("leave the umbrella in the stand", ["put umbrella in stand"], ""),
        ("then open the safe", ["open safe"], ""),
        ("And then n. Then s", ["north", "south"], ""),
        ("x egg; take the shoes; look at them; try them on", [], "Too high."),
        ("try on the shoes", [], "Too high."),
        ("ask Miss Ash where the egg is", [], "Boiled."),
        ("ask her how she likes her egg", [], "Boiled."),
        ("ask her why it rains", [], "Charmed."),
        ("take the battery out of the radio", ["take battery"], ""),
        ("take the battery out of the sofa", [], ""),
        ("n; x clock; what use is it", [], '"what use is it"'),
        ("what time is it?", [], "time enough"),
        ("unfasten the safe", ["open safe"], ""),
        ("apologise", [], "Charmed."),
        ("return the bill", ["give bill to ash"], ""),
        ("look behind the radio", [], "Dust lies behind it."),
        ("take the moth", [], "You need not trouble with the moth."),
        ("n; take the moth", [], "You see no moth here."),
        ("listen to the radio", [], "Static."),
        ("sneak north", ["north"], ""),
        ("peer under the sofa", ["look under sofa"], ""),
        ("open the lid of the radio", ["open radio"], ""),
        ("open the egg of the radio", [], ""),
        ("read the rivets", [], "Iron, with rivets."),
        ("open safe with 123", ["open safe"], ""),
        ("pull the stand out of the corner with the umbrella", [], "the umbrella on the stand, to"),
        ("ask Miss Ash to fry the egg", [], "Never."),
        ("tell Miss Ash I am the bailiff", [], "Charmed."),
        ("put egg in jacket; x it", [], "about the jacket"),
        ("n; x clock; ask her to dance", [], '"her"'),
        ("good afternoon, Miss Ash", [], "Charmed."),
        ("what should I do next?", [], "your score"),
        ("hand over the bill", ["give bill to ash"], ""),
        ("hand the bill over to Miss Ash", ["give bill to ash"], ""),
        ("n; hand over the bill", [], "Say who"),
        ("drop all except the bill", ["drop egg"], "do not drop the umbrella."),
        ("feel under the sofa", ["look under sofa"], ""),
        ("why are you still here?", [], "Charmed."),
        ("did you order an egg", [], "Boiled."),
        ("n; why are you still here?", [], "ask for a hint"),
        ("where can I find an egg?", [], "Boiled."),
        ("n; where can I find an egg?", [], "ask for a hint"),
        ("follow me", [], "Nobody here will follow you"),
        ("look up", [], "Nothing that way catches your eye."),
        ("excuse me", [], "Charmed."),
        ("tell Miss Ash I need to get an egg", [], "Boiled."),
        ("leave the umbrella here", ["drop umbrella"], ""),
        ("check the time", [], "time enough"),
        ("order breakfast", [], "Nobody here is selling."),
        ("unwrap the radio", ["open radio"], ""),
        ("present the bill to Miss Ash", ["give bill to ash"], ""),
        ("poke the sofa", [], "Pushing the sofa does nothing."),
        ("pull the stand out with the umbrella", [], "the umbrella on the stand, to"),
        ("what am I supposed to do here?", [], "your score"),
        ("now gently unwrap the radio please", ["open radio"], ""),
        ("I want to open the safe", ["open safe"], ""),
        ("what's my score?", [], "your score"),
        ("what is here", [], "Shoes hang here."),
        ("reach under the sofa", ["look under sofa"], ""),
        ("offer her the bill", ["give bill to ash"], ""),
        ("could I have an egg please", [], "Boiled."),
        ("and the egg?", [], "Boiled."),
        ("ask Miss Ash about Miss Pell's egg", [], "Boiled."),
        ("ask Miss Ash about the bill; rip it up", [], "Breaking the bill"),
        ("n; go see Miss Ash", ["south"], ""),
        ("n; head back to the lounge", ["south"], ""),
        ("n; go back inside", ["south"], ""),
        ("n; can I go south?", ["south"], ""),
        ("n; who wound the clock?", [], "Nobody answers."),
        ("n; what is the clock", [], "Slow."),
        ("look at myself", [], "You look like someone"),
        ("open the safe myself", ["open safe"], ""),
        ("pull the safe open", ["open safe"], ""),
        ("open the safe for a moment", ["open safe"], ""),
        ("open the safe with dynamite", [], "You have no dynamite."),
        ("give the bill to the bishop", [], "no bishop here"),
        ("here is your bill", ["give bill to ash"], ""),
        ("give her the jacket and the bill", ["give bill to ash"], ""),
        ("introduce myself", [], "Charmed."),
        ("give the safe a good kick", [], "You spare the safe"),
        ("use the umbrella to pull the stand", [], "the umbrella on the stand, to"),
        ("take the bill to Miss Ash", ["give bill to ash"], ""),
        ("show Miss Ash the egg; x it", [], "about the egg"),
        ("what's in the safe?", [], "Shut."),
        ("is there anything under the sofa?", ["look under sofa"], ""),
        ("keep going north", ["north"], ""),
        ("Hello, is anybody there?", [], "Charmed."),
        ("open up the safe", ["open safe"], ""),
        ("next open the safe", ["open safe"], ""),
        ("and open the safe", ["open safe"], ""),
        ("All right, I'll open the safe", ["open safe"], ""),
        ("go north then", ["north"], ""),
        ("n, then s, then north again", ["north", "south", "north"], ""),
        ("shake the sofa up and down", [], "A moth flutters."),
        ("ok, go north to the hall", ["north"], ""),
        ("leave the lounge", ["north"], ""),
        ("n; leave the room", ["south"], ""),
        ("n; go back out", ["south"], ""),
        ("n; take me back to the lounge", ["south"], ""),
        ("drop egg; pick my egg back up", ["take egg"], ""),
        ("drop egg; I'll take that egg", ["take egg"], ""),
        ("open the safe and see what's inside", ["open safe"], ""),
        ("I unfasten the safe", ["open safe"], ""),
        ("may I open the safe?", ["open safe"], ""),
        ("may I get an egg?", [], "Boiled."),
        ("here is your bill, madam", ["give bill to ash"], ""),
        ("I've brought your bill", ["give bill to ash"], ""),
        ("take a closer look at the stand", [], "with rivets"),
        ("what does the radio do?", [], "It has a battery."),
        ("what have I got now?", [], "the umbrella"),
        ("x the dusty box", [], "Stacked."),
        ("reach down between the sofa", ["search sofa"], ""),
        ("tell the radio I am tired", [], "no answer from the radio"),
        ("ask Miss Ash where the great hall is", [], "To the north."),
        ("apologise for the delay", [], "Charmed."),
        ("where is my egg, Miss Ash?", [], "Boiled."),
        ("n; frobnicate the clock again", [], 'understand "frobnicate the clock again"'),
    ],
)
def test_a_turn_of_speech_is_understood(commands, moves, words):
    check(in_world(LOUNGE), commands, moves, words)


def test_a_rule_that_cuts_a_walk_short_stops_the_line():
    rooms = [{"name": "A", "north": "B"}, {"name": "B", "north": "C", "south": "A"}]
    rooms += [{"name": "C", "south": "B"}]
    trip = {"on": "south", "if": ["in C", "not tripped"], "then": "tripped"}
    world = {"rooms": rooms, "items": [{"name": "hat", "room": "C"}], "rules": [trip]}
    check(in_world(world), "n; n; go to a, take hat", ["south"], "Done.")


def test_a_carpet_can_be_the_exception():
    items = [{"name": name, "room": "A"} for name in ("carpet", "hat")]
    session = in_world({"rooms": [{"name": "A"}], "items": items})
    check(session, "take all apart from the carpet", ["take hat"], "")


@pytest.mark.parametrize(
    "phrase", ["try to open safe", "then open safe", "feel under sofa", "ok, open safe"]
)
def test_a_worlds_own_phrase_comes_first(phrase):
    rules = [*LOUNGE["rules"], {"on": phrase, "if": "not own", "then": "own"}]
    check(in_world(LOUNGE | {"rules": rules}), phrase, [phrase], "")


@pytest.mark.parametrize("command", ["then north", "try to go north", "what now"])
def test_the_classic_house_has_no_idioms(command):
    _, moves, reply = played(new_session("house"), command)
    assert (moves, "You have seen" in reply) == ([], False)

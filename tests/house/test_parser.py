"""Kinds of command that adventure players type, and that parsers get wrong."""

import pytest

from adventure.core.lines import texts
from adventure.core.starting import new_session
from adventure.house.parser.verbs import TABLE
from tests.helpers import in_world, objects, run, says

SHOP = {
    "rooms": [
        {"name": "Shop", "west": "Lane", "scenery": {"Mrs. West": "She is knitting."}},
        {"name": "Lane", "east": "Shop"},
    ],
    "items": [
        {"name": "red coin", "room": "Shop", "description": "Red."},
        {"name": "blue coin", "room": "Shop", "description": "Blue."},
        {"name": "baker’s hat", "room": "Shop"},
    ],
}
RED, BLUE, HAT = "take red coin", "take blue coin", "take baker’s hat"
BONE = "n; n; w; w; take bone; e; e; s; "


def played(session, commands):
    """The last command's kind, moves and reply."""
    reply = [session.do(command) for command in commands.split("; ")][-1]
    return reply.kind, list(reply.moves), " ".join(texts(reply.say))


@pytest.mark.parametrize(
    ("commands", "moves"),
    [
        ("take red coin and blue coin; drop them", ["drop red coin", "drop blue coin"]),
        ("take coins; x hat; drop them", ["drop red coin", "drop blue coin"]),
        ("x hat; pick it up", [HAT]),
        ("take; hat", [HAT]),
        ("take coin; the blue one", [BLUE]),
        ("take coin; both", [RED, BLUE]),
        ("take coin; w", ["west"]),
        ("take baker's hat", [HAT]),
        ("take “hat”", [HAT]),
        ("take coins", [RED, BLUE]),
        ("take all the coins", [RED, BLUE]),
        ("take hat and all", [HAT, RED, BLUE]),
        ("take hat.w.e", [HAT, "west", "east"]),
        ("take all but hat then west", [RED, BLUE, "west"]),
        ("take all except the coins", [HAT]),
        ("take red cion; oops coin", [RED]),
        ("tkae hat; oops take", [HAT]),
        ("take hat; put it on the floor", ["drop baker’s hat"]),
        ("take hat; leave hat", ["drop baker’s hat"]),
        ("x mrs. west. w", ["west"]),
        ("w; e; undo; again", ["east"]),
        ("w; go to; shop", ["east"]),
    ],
)
def test_moves_in_the_shop(commands, moves):
    assert played(in_world(SHOP), commands)[1] == moves


@pytest.mark.parametrize(
    ("commands", "kind", "words"),
    [
        ("x Mrs. West", "look", "She is knitting."),
        ("x mrs. west; talk to her", "look", "She is knitting."),
        ("take all; drop all but hta", "refused", 'Did you mean "hat"?'),
        ("x it", "refused", 'What do you mean by "it"?'),
        ("x it; red coin", "look", "Red."),
        ("x coin; blue", "look", "Blue."),
        ("x coins", "look", "Red. Blue."),
        ("take hat and dragon", "refused", "no dragon"),
        ("x red coin; again; g", "look", "Red."),
        ("again", "refused", "no command to repeat"),
        ("oops hat", "refused", "not understood"),
        ("take hat; take off hat", "look", "cannot remove the baker’s hat"),
        ("take hat; remove hat", "look", "cannot remove"),
        ("take hat; twist hat", "refused", "Turning the baker’s hat"),
        ("pay", "look", "paid"),
        ("buy hat", "look", "selling"),
        ("eat; hat", "look", "rather not eat the baker’s hat"),
        ("wait", "look", "You wait a while."),
        *((word, "look", "adventure resume") for word in ("save", "restore", "load")),
        ("restart", "look", "start again"),
    ],
)
def test_replies_in_the_shop(commands, kind, words):
    got, moves, reply = played(in_world(SHOP), commands)
    assert (got, moves, words in reply) == (kind, [], True), reply


@pytest.mark.parametrize(
    ("commands", "moves", "words"),
    [
        (BONE + "put bone down", ["drop bone"], "You drop"),
        (BONE + "put the bone down on the floor", ["drop bone"], "You drop"),
        (BONE + "leave bone", ["drop bone"], "You drop"),
        (BONE + "give bone to clocks", [], "no effect"),
        (BONE + "give cheese to dog", [], "You have no cheese"),
        (BONE + "put bone in pocket", [], "no pocket"),
        (BONE + "move dog", ["up"], "curate"),
        ("n; move dog", [], "weights"),
        (BONE + "feed dog", ["up"], "curate"),
        (BONE + "give him the bone", ["up"], "curate"),
        (BONE + "x dog; throw bone to him", ["up"], "curate"),
        ("n; w; x key; pick it up", ["take silver key"], ""),
        ("n; w; x piano; x it", [], "B flat. It is a good"),
        ("n; n; w; x slate; take it", [], "leave that"),
        ("n; give bone to dog", [], "You have no bone."),
        ("n; move clocks", [], "fully wound"),
        ("n; bishop, sit", [], "already lying down"),
        ("n; dog, fetch", [], "does not obey"),
        ("n; go home", [], "always wonder"),
        ("n; n; w; w; help mouse", [], "by himself"),
        ("n; n; w; w; give cheese to mouse", [], "by himself"),
        ("n; score", [], "your score is 2."),
        ("n; pet dog", [], "wag"),
        ("n; talk to bishop", [], "good dog"),
        ("n; listen", [], "deafening"),
        ("knock on door", [], "hourglass"),
        ("n; w; play piano", [], "waltz"),
        ("n; n; drink claret", [], "jelly"),
        ("wait", [], "more practice"),
    ],
)
def test_the_manor(commands, moves, words):
    _, made, reply = played(new_session("house", world="manor"), commands)
    assert (made, words in reply) == (moves, True), reply


@pytest.mark.parametrize(
    ("name", "said"),
    [("Mr. Pip", "Mr. Pip"), ("an apple", "an apple"), ("Al's hat", "Al's hat"), ("Ax", "the Ax")],
)
def test_articles(name, said):
    session = in_world({"rooms": [{"name": "A"}], "items": [{"name": name, "room": "A"}]})
    assert says(session, f"get {name}") == [f"You take {said}."]


@pytest.mark.parametrize(
    ("command", "moves"),
    [("kill thief with sword", ["up"]), ("use sword", ["up"]), ("kill thief", []), ("kick me", [])],
)
def test_force_with_the_right_item_is_using_it(command, moves):
    way = {"to": "B", "needs": "Knight's sword", "message": "A thief bars the stairs."}
    rooms = [{"name": "A", "up": way}, {"name": "B"}]
    session = in_world({"rooms": rooms, "items": [{"name": "knight’s sword", "room": "A"}]})
    assert played(session, f"take sword; {command}")[1] == moves


def test_every_verb_has_a_reply_to_anything():
    session = in_world(SHOP)
    session.do("take hat")
    for verb in TABLE:
        for noun in "", "hat", "red coin", "mrs. west", "dragon", "me", "hat with coin", "floor":
            reply = " ".join(texts(session.consider(f"{verb.phrasings.split(',')[0]} {noun}").say))
            assert reply.strip() and "{" not in reply, (verb.name, noun)


def test_a_replay_follows_the_conversation():
    live = objects("house --world manor --save g.rec", "n\nw\nx piano\nx it\ntake\nkey\n")
    assert objects("replay g.rec") == live
    assert "3 moves" in run("replay --check g.rec").stdout

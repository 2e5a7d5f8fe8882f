"""Pronouns, questions, speech, and things that are not there."""

import pytest

from adventure.bots import Match
from adventure.core.past import Step
from adventure.core.starting import new_session
from adventure.scripts.replay import replay
from tests.helpers import TESTS, in_world, objects, run, says
from tests.house.test_parser import BONE, played

INN, SCHOOL = (str(TESTS / f"house/{name}.toml") for name in ("inn", "school"))
GIFT = "give pear to tom"


def check(session, commands, moves, words):
    _, made, reply = played(session, commands)
    assert (made, words in reply) == (moves, True), reply


@pytest.mark.parametrize(
    ("commands", "moves", "words"),
    [
        (BONE + "x dog; give it to the dog", ["up"], "curate"),
        (BONE + "x dog; use it", ["up"], "curate"),
        ("n; w; take key; x piano; drop it", ["drop silver key"], ""),
        ("n; w; take key; drop key; x piano; take it", ["take silver key"], ""),
        (BONE + "use bone with dog", ["up"], "curate"),
        ("x it. n", ["north"], "What do you mean"),
        ("take all; x it. n", ["north"], "What do you mean"),
        ("n; take all; open them. n", ["north"], ""),
        ("n; w; x it, take key", ["take silver key"], "What do you mean"),
        (BONE + "give the bone to it", ["up"], "curate"),
        (BONE + "distract it with the bone", ["up"], "curate"),
        ("n; w; take key; e; n; w; down. key, hello", ["down"], ""),
        (BONE + "w; take key; x bone; x piano; drop it", ["drop silver key"], ""),
        (BONE + "w; take key; x bone; e; x dog; give it to him", ["up"], "curate"),
        ("n; w; x piano; look; take it", ["take silver key"], ""),
        ("n; w; take key; drop key; n; s; x piano; i; take it", ["take silver key"], ""),
        ("n; n; w; take all but the Library", ["take kettle"], ""),
        ("n; w; take all from the floor but the key", [], "nothing to take"),
        ("n; n; w; take all but it", ["take kettle"], ""),
        ("n; n; w; move down the steps", ["down"], ""),
        ("n; w; take key; use silver on piano, e", ["east"], "no effect"),
        ("n; w; take key; use key on piano, e", [], "no effect"),
        ("n; w; take key; e; n; w; w; take bone; drop bone; drop it", [], "not carrying any bone"),
        ("open, n", ["north"], "Open what?"),
        ("push. n", ["north"], "Push what?"),
        ("use. n", [], "Use what?"),
        ("n; w; x piano; take key; undo; take it", ["take silver key"], ""),
        ("n; push dog, n", [], "fills the stairs"),
        (BONE + "w; take key; drop key; e; drop it", ["drop bone"], ""),
        ("give cheese to dog, n", ["north"], "no cheese"),
        ("n; w; take key; hit piano with key, e", ["east"], "no effect"),
        ("take dragon, n", [], "no dragon"),
        ("put the oar down, n", ["north"], "not carrying"),
        ("put it on the floor then n", ["north"], "nothing to drop"),
        ("put down the oar, n", [], "not carrying"),
        ("n; w; take key; hit dragon with key, e", ["east"], "no dragon"),
        (BONE + "hit bone with marrow and drop bone", ["drop bone"], "no effect"),
        (BONE + "s, bone", [], "don't understand"),
        (BONE + "feed dog; n; e; take lantern; w; s, light", ["south"], "Light what?"),
        ("n; w; take key; e; n; w; walk to the west; take it", ["take bone"], ""),
    ],
)
def test_what_the_first_release_did_in_the_manor(commands, moves, words):
    check(new_session("house", world="manor"), commands, moves, words)


@pytest.mark.parametrize(
    ("commands", "moves", "words"),
    [
        ("look", [], "You see Tom, the pear and the chest."),
        ("x Tom; take pear; give it to him", [GIFT], "Tom eats it."),
        ("take pear; x Tom; give it to him", [GIFT], "Tom eats it."),
        ("x Tom; x pear; x him", [], "A tall man."),
        ("x chest; x him", [], "A tall man."),
        ("n; x him", [], 'What do you mean by "him"?'),
        ("say hello to Tom", [], "Evening"),
        ("say hello", [], "Evening"),
        ('say "good evening" to him', [], "Evening"),
        ("Tom, hi", [], "Evening"),
        ("ask about whale", [], "Huge"),
        ("Tom, tell me about the whale", [], "Huge"),
        ("tell me about the whale", [], "Huge"),
        ("ask about weather", [], "Evening"),
        ("n; ask about whale", [], "Nobody answers."),
        ("n; Tom, hello", [], "You see no Tom here."),
        ("take pear; Tom, drop pear", [], "Tom does not obey"),
        ("tell Tom to take the pear", [], "Tom does not obey"),
        ("take all from chest", [], "nothing to take"),
        ("n; take all from chest", [], "no chest here"),
        ("take all from chest but pear", [], "nothing to take"),
        ("take all but pear from chest", [], "nothing to take"),
        ("open chest; take everything out of the chest", ["take cap"], ""),
        ("open chest; remove cap from chest", ["take cap"], ""),
        ('say "go north. take pear"', [], "Nobody answers."),
        ("say 'wait, n' then take pear", ["take pear"], "Nobody answers."),
        ('Tom, "go north. take pear"', [], "does not obey"),
        ("a piano", [], "That is the answer."),
        ('say "a piano"', [], "That is the answer."),
        ("answer piano", [], "That is the answer."),
        ("ask Tom to open the chest", [], "no answer from Tom"),
        ("n; take key; south", ["take south key"], ""),
        ("n; take key; s", ["south"], ""),
        ("n; take key; 1", ["take north key"], ""),
        ("n; take key; the first one", ["take north key"], ""),
        ("n; take key; the latter", ["take south key"], ""),
        ("n; take key; 3", [], "don't understand"),
        ("n. undo", ["north"], '"undo" needs a line of its own.'),
        ("n then hint", ["north"], '"hint" needs a line of its own.'),
        ("move futon", [], "You see no futon here."),
        ("enter 1234", [], 'You see no "1234" here.'),
        ("give cap to Tom, n", [], "You have no cap."),
        ("x pear and chest", [], "Green. You see nothing special about the chest."),
    ],
)
def test_the_inn(commands, moves, words):
    check(new_session("house", world=INN), commands, moves, words)


EGG = (
    "n; u; w; open hamper; wear jacket; e; e; take knob; w; d; w; n; w; use doorknob; e; boil egg;"
    " go to corridor; n; "
)


@pytest.mark.parametrize(
    ("commands", "moves", "words"),
    [
        ("n; n; talk to porter", [], "You see no porter here."),
        ("n; n; say hello to porter", [], "You see no porter here."),
        ("n; n; ask porter about parrot", [], "You see no porter here."),
        ("n; n; ask parrot about porter", [], "Peanuts"),
        ("n; n; talk to him", [], "Peanuts"),
        ("n; ring bell; porter, hello", [], "Ask me about whichever"),
        ("n; ring bell; ask about pump", [], "bedroom wall"),
        ("n; ring bell; porter, what about the weather", [], "I could not say"),
        ("n; ring bell; who is Miss Lavelle?", [], "last dance"),
        ("n; ring bell; ask for keys", [], "Portugal"),
        ("n; thank him", [], "You thank Mr. Osgood."),
        ("ask her about her shoes", [], 'What do you mean by "her"?'),
        ("n; n; open the back of the radio", ["open wireless"], ""),
        ("n; u; u; take torch; d; d; n; open radio; put it in torch", ["put battery in torch"], ""),
        ("n; u; e; n; ask her why she stays", [], "for the weekend"),
        ("n; u; e; n; ask her why she sighs", [], "I rang for"),
        ("n; u; u; take torch; d; d; n; open radio; stick it in torch; x it", [], "weak tea"),
        ("n; ring bell; ask about post; e; x parrot", [], "You see no parrot here."),
        ("n; ring bell; ask about post; e; feed parrot, w", ["west"], "You see no parrot here."),
        ("swim", [], "no place to swim"),
        ("what am I carrying?", [], "the bill"),
        ("take a look at the bill", [], "Fourteen thousand"),
        ("n; n; n; look in the umbrella stand", [], "PATRONS"),
        ("n; n; n; jump in the sea", [], "the sea"),
        ("n; n; n; drop umbrella; get my umbrella back", ["take umbrella"], ""),
        ("n; n; listen to the wireless", [], "switched off"),
        ("n; n; listen to the parrot", [], "Peanuts"),
        ("n; u; x pike; look at its tail", [], "You see no tail here."),
        ("n; u; u; take torch; switch it on", [], "battery"),
        ("n; ring bell; good afternoon", [], "Ask me about whichever"),
        ("n; u; e; n; ask her to dance", [], "no answer from Miss Lavelle"),
        ("n; ring bell; Osgood, follow me", [], "does not obey"),
        ("n; give the bell a ring", ["ring bell"], ""),
        ("n; n; climb palm", [], "the palm."),
        ("enter door", ["north"], "Lobby"),
        (EGG + "give egg and shoes to lavelle", ["give egg to lavelle"], "You have no shoes."),
        (EGG + "give shoes and egg to her", ["give egg to lavelle"], "You have no shoes."),
        ("put knob under hen", [], "You have no knob."),
        ("put bill under hen", [], "You see no hen here."),
    ],
)
def test_the_hotel(commands, moves, words):
    check(new_session("house", world="hotel"), commands, moves, words)


@pytest.mark.parametrize("line", ["open door, n", "x wall, n"])
def test_in_the_classic_house_a_thing_that_is_not_there_stops_a_line(line):
    check(new_session("house"), line, [], "You see no")


def test_taking_scenery_gets_one_reply():
    assert len(says(new_session("house", world="hotel"), "n", "w", "take napkin")) == 1


@pytest.mark.parametrize("scenery", [{}, {"gate": "Iron."}])
@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("unlock gate with key", "no gate here"),
        ("open gate", "no gate here"),
        ("x red key", "no red"),
    ],
)
def test_a_thing_that_is_here_does_not_answer_for_one_that_is_not(scenery, command, words):
    rooms = [{"name": "Hall"}, {"name": "Drive", "scenery": scenery}]
    items = [{"name": "gate key", "carried": True}, {"name": "red key", "room": "Drive"}]
    rule = {"on": "open gate", "if": "in Drive"}
    check(in_world({"rooms": rooms, "items": items, "rules": [rule]}), command, [], words)


@pytest.mark.parametrize(
    ("phrases", "move"),
    [
        ([["hang cloak", "put cloak on hook"]], "hang cloak"),
        (["hang cloak", "put cloak on hook"], "put cloak on hook"),
    ],
)
def test_a_command_may_mix_two_phrases(phrases, move):
    items = [{"name": "cloak", "carried": True}, {"name": "hook", "room": "A", "fixed": True}]
    rules = [{"on": on, "if": "cloak", "then": "cloak here"} for on in phrases]
    session = in_world({"rooms": [{"name": "A"}], "items": items, "rules": rules})
    check(session, "hang cloak on hook", [move], "Done.")


def test_a_number_is_a_rules_phrase_before_it_is_an_answer():
    session = new_session("house", world=SCHOOL)
    check(session, "take coin; n; w; n; take coin; x coin; 2", [], "the silver coin.")
    check(session, "s; e; u; talk to ghost; x coin; 2", ["2"], "What has keys")


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("x tom\nx pear\n", "take it\n", "You take the pear."),
        ("x tom\nx chest\n", "x him\n", "A tall man."),
        ("n\ntake key\n", "south\n", "You take the south key."),
        ("n\ntake keys\n", "drop them\n", "You drop the north key and the south key."),
        ("x paer\n", "oops pear\n", "Green."),
        ("x pear\nn\nundo\n", "take it\n", "You take the pear."),
    ],
)
def test_a_conversation_survives_a_resume(before, after, words):
    run(["house", "--world", INN, "--save", "g.rec"], before)
    assert objects("resume g.rec", after)[1]["say"] == [words]


def test_a_replay_shows_that_a_line_was_refused_when_it_was_played():
    reply = replay(new_session("house"), Step("n;w", "refused"))
    assert (reply.kind, reply.moves, "refused" in reply.say[0].text) == ("refused", (), True)


@pytest.mark.parametrize(("world", "times"), [("manor", 2), ("house", 0)])
def test_look_lists_the_exits_in_a_world_with_a_goal(world, times):
    assert run(f"house --world {world}", "look\ni\n").stdout.count("Exits: ") == times


def test_a_line_still_goes_on_where_the_second_release_took_it_for_the_word_all():
    match = Match("house", world="manor")
    for command in "drop all", "north", "x me":
        match.send(command)
    assert match.send("use it then west")["state"]["room"] == "Music Room"

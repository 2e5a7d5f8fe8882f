"""Facts and rules: playing them, checking them and hinting at them."""

import json
import shutil

import pytest

from adventure.bots import Match
from adventure.core.starting import new_session
from adventure.house.checker.check import check_world
from adventure.house.game import compiled
from adventure.house.load.worldfile import build_world, load_world
from adventure.house.parser.verbs import VERBS
from tests.helpers import ROOT, TESTS, in_world, legal, logged, objects, run, says, visible, write
from tests.house.worlds import locked_tree, treasure_hunt

CLOAK = ROOT / "docs/cloak/cloak.toml"


def world(*rules, **more):
    rooms = [
        {"name": "Hall", "north": "Den", "scenery": {"buttons, red button, blue button": "Two."}},
        {"name": "Den", "south": "Hall", "north": "Loft"},
        {"name": "Loft", "south": "Den"},
    ]
    items = [{"name": name, "room": "Hall"} for name in ("fish", "iron key", "brass key")]
    items += [{"name": "cat", "room": "Hall", "fixed": True, "aliases": "puss"}]
    items += [{"name": "ship in a bottle", "carried": True}]
    return {"rooms": rooms, "items": items, "rules": list(rules)} | more


def checked(data, **options):
    return check_world(*build_world(data, "test"), **options)


@pytest.mark.parametrize(
    ("phrase", "fitting", "others"),
    [
        (
            "give fish to cat",
            "offer the fish to puss/give cat a fish/x fish. give it to the cat",
            "give cat to fish/give fish/show fish to cat",
        ),
        ("go north", "n/north/walk north/enter den/go to north", "south/go"),
        ("x cat", "examine puss/look at the cat/look cat", "read cat/x fish"),
        ("get cat", "take cat/pick the cat up", "take all"),
        ("wear fish", "put on fish/put fish on", "cut fish"),
        ("rub", "rub/rub fish/polish the moon", "shake"),
        ("frob iron key", "frob iron/frob the iron key", "frob brass key/frob key/frob"),
        ("push blue button", "press the blue button/push button", "push red button"),
        ("pull lever up", "pull up the lever", "pull lever down/pull lever"),
        ("say “open, then shut”", 'say "open, then shut"', "say open"),
        ("combine fish with cat", "combine cat and fish/join puss to fish", "combine cat"),
        ("dial 4 7", "dial 4 7", "dial 7 4/dial 4"),
        ("break ship in a bottle", "smash ship/smash the bottle", "break fish"),
        ("*", "look/i/n/south/take all/x moon/*", "map/score/save/help/hint/frobnicate"),
    ],
)
def test_which_commands_fit_a_phrase(phrase, fitting, others):
    for command in [*fitting.split("/"), *others.split("/")]:
        reply = says(in_world(world({"on": phrase, "say": "Fits."})), command)
        assert ("Fits." in reply) == (command in fitting.split("/")), command


def test_a_rule_about_one_of_two_things_asks_which():
    session = in_world(world({"on": "rub iron key", "say": "Fits."}))
    assert "Which" in says(session, "rub key")[0]
    assert says(session, "iron") == ["Fits."]


def test_effects_points_and_free_rules():
    feed = {"on": ["give fish to cat", "feed cat"], "if": ["fish", "cat here"], "points": 5}
    then = ["not fish", "not cat", "iron key in Den", "brass key", "in Den", "fed"]
    again = {"on": "purr", "if": "fed", "then": "fed", "points": "2.0", "say": "Prr."}
    session = in_world(world(feed | {"then": then}, again))
    assert "give fish to cat" not in legal(session)
    says(session, "take fish")
    assert legal(session)[-1] == "give fish to cat"
    assert session.do("feed the cat with fish").moves == ("feed cat",)
    assert visible(session) == {
        "room": "Den",
        "exits": ["north", "south"],
        "items": ["iron key"],
        "carrying": ["brass key", "ship in a bottle"],
        "max_score": 7,
    }
    assert [session.do("purr").kind for _ in range(2)] == ["move", "look"]
    assert ("7 of 7 points" in says(session, "score")[0], "purr" in legal(session)) == (True, False)
    says(session, "undo", "undo")
    assert (session.state.score, "cat" in visible(session)["items"]) == (0, True)


def test_take_all_and_go_to_stop_when_a_rule_steps_in():
    rules = (
        {"on": "take iron key", "say": "Hot!"},
        {"on": "n", "if": ["in Den", "fish"], "say": "No."},
    )
    session = in_world(world(*rules))
    says(session, "n", "n", "go to hall")
    left = "You stop there, and do not take the brass key."
    assert says(session, "take all then n") == ["You take the fish.", "Hot!", left]
    assert says(session, "go to loft") == ["You are now in the Den.", "No."]


def test_an_ending_comes_before_the_goal_and_is_logged():
    rule = {"on": "jump", "if": "in Hall", "then": "in Den", "end": "lost"}
    write("w.json", json.dumps(world(rule, goal={"room": "Den"})))
    assert objects("house --world w.json", "jump\n")[-1]["outcome"] == "lost"
    assert logged()[0]["outcome"] == "lost"


def test_a_list_of_nouns_stops_when_a_rule_moves_the_player():
    rules = {"on": "rub fish", "then": "in Den"}, {"on": "rub cat", "then": "in Loft"}
    assert in_world(world(*rules)).do("rub fish and cat").moves == ("rub fish",)


def test_a_room_with_a_bad_name_is_one_mistake_however_often_its_id_is_used():
    rooms = [{"name": "Hall", "north": "den"}, {"id": "den", "name": ["Den"]}]
    _, mistakes = build_world({"rooms": rooms, "start": "den"}, "test")
    assert mistakes == ["Room 2, name: expected a name of 1 to 1,000 characters."]


def test_after_follows_the_exit():
    way = {"to": "B", "needs": "pass", "before": "Shut.", "after": "Open."}
    rooms = [{"name": "A", "up": way}, {"name": "B", "down": "A"}]
    session = in_world({"rooms": rooms, "items": [{"name": "pass", "carried": True}]})
    assert "Open." in says(session, "u", "d")
    assert "Shut." in says(session, "drop pass", "look")


def test_a_recorded_move_keeps_its_rule_when_the_parser_learns_a_synonym(monkeypatch):
    rules = [
        {"on": on, "if": "in Hall", "then": item} for on, item in [("rub", "fish"), ("zap", "cat")]
    ]
    write("w.json", json.dumps(world(*rules)))
    run("house --world w.json --save g.rec", "zap\n")
    monkeypatch.setitem(VERBS, "zap", VERBS["rub"])
    compiled.cache_clear()
    assert "fish" in objects("house --world w.json", "zap\n")[1]["state"]["carrying"]
    for command in "resume g.rec", "replay g.rec":
        assert objects(command)[-1]["state"]["carrying"] == ["cat", "ship in a bottle"]


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        ({"if": "fsh"}, 'no item called "fsh", and no rule sets such a flag. Did you mean "fish"?'),
        ({"if": "in Denn"}, 'no room called "Denn". Did you mean "Den"?'),
        ({"if": "bottle"}, 'Did you mean "ship in a bottle"?'),
        ({"goal": {}}, "there is no such key"),
        ({"if": "fsh here"}, 'no item called "fsh"'),
        ({"if": "fish in Dem"}, 'no room called "Dem"'),
        ({"if": "not not fish"}, "only once"),
        ({"if": [["fish"]]}, "expected a fact"),
        ({"then": "not in Den"}, "does not say where"),
        ({"then": "not fish here"}, "does not say where"),
        ({"end": "draw"}, '"won" or "lost"'),
        ({"points": 1.5}, "whole number"),
        ({"when": "fish"}, "The keys here are on, if, then"),
        ({"on": []}, "what the player types"),
        ({"on": "undo"}, "own command"),
    ],
)
def test_errors(rule, error):
    report = checked(world({"on": "rub"} | rule))
    assert (len(report.errors), error in report.errors[0], report.warnings) == (1, True, [])


@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        ([{"if": "fish", "then": "wet"}], '"wet" is set, but nothing tests it'),
        ([{"if": "fish", "then": "not iron kye"}], 'Did you mean "iron key"?'),
        ([{"on": "rub botle", "if": "fish", "then": "not fish"}], 'Did you mean "bottle"?'),
        ([{"then": "fish"}], "works anywhere"),
        ([{"on": "rub", "if": "fish"}, {"on": "polish cat", "if": ["fish", "in Den"]}], "hidden"),
        ([{"if": ["in Den", "in Hall"]}], "contradict"),
        ([{"if": "cat"}], "can never apply"),
        ([{"if": ["cat here", "in Den"], "end": "lost"}], 'ending "lost" cannot be reached'),
    ],
)
def test_warnings(rules, warning):
    report = checked(world(*({"on": "rub"} | rule for rule in rules)))
    assert (report.errors, len(report.warnings), warning in report.warnings[0]) == ([], 1, True)


@pytest.mark.parametrize(
    ("needs", "item", "rules", "why"),
    [
        ("key", {"room": "Vault"}, [], "the Vault needs the key, which is in the Vault."),
        ("key", {"room": "Hall", "fixed": True}, [], "the key is fixed"),
        ("key", {"room": "Pit"}, [], "the key is in the Pit, which is dark, with no light"),
        ("key", {"room": "Hall"}, [{"on": "take key"}], "the rules keep the key from the player"),
        (["key", "not key"], {"room": "Hall"}, [], "never have at its door"),
        (
            "open",
            {"room": "Vault"},
            [{"on": "rub", "if": "key", "then": "open"}],
            '"open" comes only from rule 1 ("rub"), which needs the key; the key is in the Vault',
        ),
    ],
)
def test_why_a_world_cannot_be_won(needs, item, rules, why):
    rooms = [
        {"name": "Hall", "up": {"to": "Vault", "needs": needs}, "down": "Pit"},
        {"name": "Vault", "down": "Hall"},
        {"name": "Pit", "dark": True, "up": "Hall"},
    ]
    data = {"goal": {"room": "Vault"}, "rooms": rooms, "items": [{"name": "key"} | item]}
    [error] = checked(data | {"rules": rules}).errors
    assert why in error


@pytest.mark.parametrize("data", [treasure_hunt(30), locked_tree()], ids=["treasures", "locks"])
def test_large_worlds_are_decided_with_little_work_and_hints_win_them(data):
    report = checked(data, quick=True, budget=10_000)
    assert (report.winnable, report.shortest, report.errors) == (True, False, [])
    match = Match("house", world=write("w.json", json.dumps(data)))
    while not match.seen["outcome"]:
        match.send(match.send("hint")["hint"]["move"])
        assert match.seen["turn"] <= len(report.walkthrough)


def test_a_key_behind_its_own_lock_needs_no_search():
    assert (
        "r99 needs the key99, which is in the r99"
        in checked(locked_tree(False), budget=0).errors[0]
    )


def test_cloak_of_darkness():
    scripts = [CLOAK.with_name(f"{name}.script") for name in ("win", "loss")]
    assert run(["demo", "--check", *scripts]).stdout.count(": ok") == 2
    endings = objects(f"check {CLOAK}")[0]["endings"]
    assert [(e["end"], e["reachable"]) for e in endings] == [("lost", True), ("won", True)]
    assert objects(f"check {CLOAK} --quick")[0]["shortest"] is False


def test_hints_come_in_steps():
    seen = objects(f"house --world {CLOAK}", "hint\nw\nhint\nhint\nhang cloak\nhint\n")
    hints = [step["hint"] for step in seen if "hint" in step]
    assert [hint["move"] for hint in hints] == ["west", "drop cloak", "drop cloak", "east"]
    words = ["drinking the light", "the cloak", "Try: drop cloak.", "Look for the Bar."]
    assert all(these in hint["why"] for these, hint in zip(words, hints, strict=True))


def test_the_frozen_world_with_rules_and_its_record():
    shutil.copytree(TESTS / "frozen/v1", ".", dirs_exist_ok=True)
    assert len(objects("check rules.toml")[0]["walkthrough"]) == 5
    assert "score 1, lost" in run("replay --check rules.rec").stdout


def test_the_hotel_is_won_by_its_hints_with_every_point():
    match, nudges = Match("house", world="hotel"), set()
    while not match.seen["outcome"]:
        hint = match.send("hint")["hint"]
        nudges.add(hint["why"])
        match.send(hint["move"])
    assert (match.seen["outcome"], match.seen["score"]) == ("won", match.seen["state"]["max_score"])
    rules = load_world("hotel").rules
    assert all(rule.hint for rule in rules if rule.points)
    assert sum(any(rule.hint in why for why in nudges) for rule in rules if rule.hint) >= 12


def test_dying_in_the_hotel_warns_first():
    session = new_session("house", world="hotel")
    assert "would kill you" in says(session, "n. n. e. e. d", "e")[0]
    assert [session.do(command).state.outcome for command in ("e", "undo")] == ["lost", None]


@pytest.mark.slow
def test_the_hotel_has_two_wins_and_only_a_careless_drop_spoils_it():
    report = check_world(load_world("hotel"), [])
    assert (report.errors, len(report.warnings), len(report.walkthrough)) == ([], 1, 57)
    assert report.dead_end[-2:] == ["down", "drop battery"]
    assert [ending["end"] for ending in report.endings if ending["reachable"]].count("won") == 2

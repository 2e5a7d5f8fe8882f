import json
import pickle
import time
from pathlib import Path

import pytest

from adventure.battle.gauntlet import results, words
from adventure.battle.gauntlet.catalogue import BOSSES, ENEMIES, GEAR_DATA, LOOT, gear_called
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import CLEAN_KILL, FACES
from adventure.battle.gauntlet.placing import fits, placements
from adventure.battle.gauntlet.roads import BOSS_STOP
from adventure.battle.gauntlet.run import at_fork, moves, new_run, play
from adventure.bots import Match, Problem
from adventure.core.reports import log_entry
from adventure.core.starting import new_session
from tests.battle.gauntlet.tables import after, piece, staged, table
from tests.helpers import legal, logged, objects, run, says, visible


def match(**options):
    return Match("battle", rules="gauntlet", **{"seed": 1} | options)


def at_camp(pieces):
    """Just after a first win, with so many pieces of gear."""
    names = ["sword", "shield", "lance", "shove", "cloak"][:pieces]
    session = staged([gear_called(name) for name in names], [6], hp=10, enemy_hp=1)
    session.do("sword 6")
    return session


def test_there_is_enough_to_deal_and_no_name_is_also_a_command():
    assert len(LOOT) >= 24 and len(ENEMIES) >= 16
    assert len(BOSSES) == 4
    assert not {"end", "reroll", "rest", "take", "upgrade", "fight", "for"} & set(GEAR_DATA)


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_every_piece_works_with_every_die_that_it_takes(is_upgraded):
    for name in GEAR_DATA:
        fight = table([gear_called(name, is_upgraded)], FACES, ["hit 5"])
        fight = fight._replace(last=3)
        assert placements(fight), name
        for step in placements(fight):
            done = after(fight, step)
            assert set(done.dice) <= set(FACES)
            assert results.of_placing(fight, done, step.die) != "nothing", name
        assert gear_called(name)[2:] != gear_called(name, True)[2:]


def test_every_action_of_every_enemy_does_something_unless_it_waits():
    for enemy in ENEMIES + BOSSES:
        for action in enemy.does:
            for effect in action:
                fight = table(["hit 9, poison 2"], [3])
                fight = after(fight, (0, 3))
                acting = fight._replace(enemy=fight.enemy._replace(does=((effect,),)))
                does_nothing = end_round(acting)._replace(enemy=fight.enemy) == end_round(fight)
                assert does_nothing == (effect.verb in ("wait", "unless")), enemy.name


def test_a_route_repeats_no_enemy_and_offers_nothing_that_is_owned():
    for seed in range(10):
        start = new_run(str(seed), "knight", 0)
        owned = tuple(LOOT[:5])
        start = start._replace(hero=start.hero._replace(gear=owned))
        forks = [at_fork(start, stop).roads for stop in range(1, BOSS_STOP + 1)]
        assert len({road.enemy.name for fork in forks for road in fork}) == 15
        assert [road.enemy for road in forks[-1]] == [start.boss]
        for plain, fierce in forks[:-1]:
            loot = plain.loot + fierce.loot
            assert len({new.name for new in loot} - {old.name for old in owned}) == 4
            assert [new.is_upgraded for new in loot] == [False, False, True, True]


def test_trinkets_and_twists_come_as_a_run_goes_on():
    start, plain_enemies = new_run("1", "knight", 0), ENEMIES
    traits = {enemy.name: len(words.traits(enemy)) for enemy in plain_enemies}
    for stop in range(1, BOSS_STOP):
        for road in at_fork(start, stop).roads:
            assert [new.is_trinket for new in road.loot] == [False, stop >= 3]
            twists = len(words.traits(road.enemy)) - traits[road.enemy.name]
            assert twists == (road.is_fierce or stop >= 5)


def test_a_boss_gains_traits_in_the_round_after_it_falls_to_half():
    session = staged(["hit 25"], [1], cornered={"armour": 2})
    assert visible(session)["enemy"]["traits"] == ["the round after half hp: armour"]
    assert session.do("hit 1").state.fight.enemy_hp == 25
    assert says(session, "end")[-1] == "The Dummy is cornered! Armour: each hit does 2 less."
    assert session.do("a").state.fight.enemy_hp == 2


def test_the_witchs_letter_takes_a_die_that_works_twice():
    for knack, move in ("echo", "hit 4"), ("", "hit 6"):
        session = staged(["block 1", "hit die"], [4, 4, 6], knack=knack)
        session.do("block 4")
        assert session.do("s").moves == (move,)


def test_a_trinket_needs_no_slot():
    camp = at_camp(5).state
    camp = camp._replace(roads=(camp.roads[0]._replace(loot=(gear_called("comet"),)),))
    assert moves(camp)[0] == "take comet"
    hero = play(camp, "take comet").hero
    assert (hero.gear, hero.trinkets) == (camp.hero.gear, (gear_called("comet"),))


def test_each_rank_adds_one_hardship():
    runs = [new_run("1", "witch", rank) for rank in range(6)]
    for rank in range(1, 6):
        terms = zip(runs[rank - 1].difficulty, runs[rank].difficulty, strict=True)
        assert sum(old != new for old, new in terms) == 1
    assert runs[1].difficulty.rest < runs[0].difficulty.rest
    assert runs[2].boss.fury > runs[1].boss.fury
    assert runs[3].hp < runs[2].hp
    assert runs[4].roads[0].enemy.hp > runs[3].roads[0].enemy.hp
    assert runs[5].boss.hp > runs[4].boss.hp
    assert match(rank=5).seen["say"][1].count(":") == 5


def test_a_clean_kill_heals_more():
    hps = [staged(["hit 6"], [1], hp=10, enemy_hp=hp).do("hit 1").state.hp for hp in (5, 6)]
    assert hps[0] > 10 and hps[1] == hps[0] + CLEAN_KILL


def test_loot_fills_a_free_slot_and_after_that_costs_a_piece():
    roomy, full = at_camp(4), at_camp(5)
    new = roomy.state.roads[0].loot[1]
    assert roomy.do("2").state.hero.gear[4] == new
    assert f"take {new.name}" not in legal(full) and "give up" in says(full, "2")[0]
    assert "down" in says(full, "2")[0] and full.turn == 1
    says(full, f"take {new.name}", "s")
    assert [piece.name for piece in full.state.hero.gear[:3]] == ["sword", new.name, "lance"]
    assert (visible(full)["stop"], visible(full)["enemy"]) == (2, None)


def test_a_camp_gives_one_upgrade_or_one_rest():
    camp = at_camp(4).state
    assert play(camp, "rest").hp == camp.hp + camp.difficulty.rest
    assert play(camp._replace(hp=29), "rest").hp == 30
    better = play(camp, "upgrade shield")
    assert (better.hero.gear[1], better.hp) == (gear_called("shield", True), camp.hp)
    assert "upgrade shield" not in moves(better._replace(phase="camp"))
    rules = at_camp(4).rules
    assert "already" in rules.interpret(better._replace(phase="camp"), "s").lines[0].text
    assert [at_camp(4).do(key).moves for key in "rax"] == [("rest",), ("upgrade sword",), ()]


@pytest.mark.parametrize(
    ("commands", "move"),
    [
        *[([spelling], "hit 4") for spelling in ("hit 4", "4 hit", "a4", "4a", "HIT+ 4")],
        (["a"], "hit 6"),
        (["4", "a"], "hit 4"),
        (["4", "4", "a"], "hit 6"),
        (["4", "a", "undo", "a"], "hit 6"),
        (["1", "r"], "reroll 1"),
        (["a", "s", "r"], "reroll 1"),
        (["e"], "end"),
    ],
)
def test_ways_to_give_a_move(commands, move):
    session = staged([piece("hit die", "4-6"), "block die"], [1, 4, 6])
    says(session, *commands)
    assert session.reply.moves == (move,)


@pytest.mark.parametrize(
    ("commands", "why"),
    [
        (["hit 1"], "A 1 does not fit the hit, which takes: 4-6."),
        (["s", "a"], "None of your dice fits"),
        (["a", "a"], "has been used"),
        (["a", "end", "a"], "jammed"),
        (["hit 5"], "no such die"),
        (["hit " + "9" * 5000], "no such die"),
        (["r"], "First pick the die"),
        (["r1", "r6"], "cannot reroll"),
        (["g"], "You can choose hit 6, block 1, block 6, reroll 1, reroll 6 or end."),
    ],
)
def test_a_refusal_says_why(commands, why):
    session = staged([piece("hit die", "4-6"), "block die"], [1, 6], ["jam"])
    assert why in says(session, *commands)[0] and session.reply.kind == "refused"


def test_taking_back_a_placement_is_free_but_taking_back_a_roll_is_counted():
    session = staged(["hit die", "block die"], [1, 4, 6])
    assert says(session, "a", "s", "undo", "undo") == ["Taken back: hit 6."]
    assert "undos" not in log_entry(session)
    assert says(session, "a", "r1", "undo") == ["Undone: reroll 1."]
    says(session, "end", "undo")
    assert log_entry(session)["undos"] == 2


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ("--rules gauntlet --hero bard", "'knight', 'thief', 'witch'"),
        ("--rules gauntlet --rank 6", "Choose 0, 1, 2, 3, 4 or 5."),
        ("--rules gauntlet --rank -1", "Choose 0, 1, 2, 3, 4 or 5."),
        ("--rules gauntlet --hp 9", "--hp does not apply"),
        ("--rules campaign --rank 0", "--rank does not apply"),
        ("--hero thief", "--hero does not apply without --rules gauntlet"),
    ],
)
def test_a_bad_option_is_explained(options, error):
    assert error in run(f"battle {options}", code=2).stderr


def test_a_bad_hero_is_explained_in_python():
    with pytest.raises(Problem, match="knight, thief or witch"):
        match(hero="")


def test_the_daily_and_the_log():
    seen = objects("battle --rules gauntlet --daily", "1\n")[0]
    assert seen["seed"][:4] == time.strftime("%Y")
    run("battle --rules gauntlet --hero witch --rank 2", "1\n")
    assert [entry["level"] for entry in logged()] == ["knight 0", "witch 2"]


def test_what_a_bot_sees():
    game = match(hero="thief")
    fork = game.seen["state"]
    assert (fork["enemy"], fork["dice"], fork["hp"]) == (None, [], fork["max_hp"])
    assert game.seen["moves"] == [f"fight {road['enemy']['name']}" for road in fork["roads"]]
    assert game.send("3")["refused"]
    state = json.loads(json.dumps(game.send(fork["roads"][1]["enemy"]["name"])["state"]))
    assert state["enemy"]["next"] == fork["roads"][1]["enemy"]["does"][:2]
    fitting = {
        f"{gear['name']} {die}"
        for gear in state["gear"]
        for die in state["dice"]
        if fits(gear_called(gear["name"]).takes, die, last=0)
    }
    rerolls = {f"reroll {die}" for die in state["dice"]}
    assert sorted(game.seen["moves"]) == sorted(fitting | rerolls | {"end"})


def test_only_a_seeded_clone_has_other_dice_to_come():
    game = match()
    game.send("1")
    clones = [game.clone(seed=seed) for seed in range(8)]
    assert all(clone.seen == game.seen for clone in clones)
    assert len({clone.send("hint")["hint"]["why"] for clone in clones}) == 1
    assert len({str(clone.send("end")["state"]["dice"]) for clone in clones}) > 4
    twins = [game.clone(), pickle.loads(pickle.dumps(game))]
    assert [twin.send("end") for twin in twins] == [game.send("end")] * 2


def test_a_round_has_the_same_dice_whatever_came_before():
    sessions = [new_session("battle", 4, rules="gauntlet") for _ in range(2)]
    says(sessions[0], "1", "end")
    says(sessions[1], "1")
    says(sessions[1], legal(sessions[1])[-2], "end")
    assert sessions[0].state.fight.dice == sessions[1].state.fight.dice


def test_a_record_resumes_with_its_hero_and_rank():
    game = match(hero="witch", rank=3).clone(seed=5)
    for command in "1", "end", "undo", "end":
        game.send(command)
    game.save("game.rec")
    assert objects("resume game.rec")[0]["state"] == game.seen["state"]
    Path("bad.rec").write_text(Path("game.rec").read_text().replace('"rank": 3', '"rank": 0'))
    run("replay bad.rec", code=1)

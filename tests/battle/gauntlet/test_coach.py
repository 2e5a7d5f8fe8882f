from statistics import fmean

import pytest

from adventure.battle.gauntlet.catalogue import ENEMIES, GEAR_DATA, gear_called
from adventure.battle.gauntlet.coach.adviser import GauntletAdviser
from adventure.battle.gauntlet.coach.search import best_plan, best_reroll, judged
from adventure.battle.gauntlet.fight import FACES, new_fight
from adventure.battle.gauntlet.placing import place, placements
from adventure.battle.gauntlet.roads import Road
from adventure.battle.gauntlet.run import moves, new_run
from adventure.core.lines import texts
from adventure.dice import Dice
from tests.battle.gauntlet.tables import after, piece, staged, table
from tests.benchmarks import gauntlet_balance as balance
from tests.helpers import says


def random_tables(count):
    dice = Dice("tables")
    for _ in range(count):
        gear = [one for one in map(gear_called, dice.shuffled(GEAR_DATA)) if not one.is_trinket][:5]
        hero = table(gear, [], knack=dice.choice(["brace", "pocket", "echo"])).hero
        enemy = dice.choice(ENEMIES)
        roll = [dice.choice(FACES) for _ in range(3)]
        yield new_fight(hero, enemy, 3, 1 + dice.below(30)).with_dice(roll)


def best_of_every_order(fight):
    steps = [] if fight.is_over else placements(fight)
    later = [best_of_every_order(place(fight, *step)) for step in steps]
    return max([judged(fight).worth, *later])


@pytest.mark.parametrize("count", [4, pytest.param(40, marks=pytest.mark.slow)])
def test_the_search_finds_what_trying_every_order_finds(count):
    for fight in random_tables(count):
        plan = best_plan(fight)
        assert plan.worth == best_of_every_order(fight)
        steps = [(fight.hero.slot_of(name), int(die)) for name, die in map(str.split, plan.moves)]
        assert after(fight, *steps) == plan.fight


@pytest.mark.slow
def test_an_advised_reroll_does_better_on_average():
    advised = 0
    for fight in random_tables(15):
        plan = best_plan(fight)
        if advice := best_reroll(fight, plan):
            hands = [fight.rerolling(advice.die).with_dice([face]) for face in FACES]
            assert fmean(best_plan(hand).worth for hand in hands) > plan.worth
            advised += 1
    assert 3 < advised < 15


@pytest.mark.parametrize(
    ("gear", "setup", "move", "why"),
    [
        (["hit 5", "block 9"], {"does": ["hit 11"]}, "block 6", "Block now: the blow is 11."),
        (["hit 20", "block 1"], {"does": ["hit 11"]}, "hit 6", "Race it"),
        (["hit 5", "block 9"], {}, "hit 6", "Press on"),
        (["hit 9", "pierce 5"], {"enemy_hp": 5}, "pierce 6", "Make a clean kill."),
        (["hit 9", "block 9"], {"enemy_hp": 5}, "hit 6", "Finish it now."),
        (["hit 5", "block 9"], {"does": ["hit 11, unless 5"]}, "hit 6", "Stop its action."),
        (["hit 5", "poison 4"], {}, "poison 6", "Build up"),
        (["hit 5", "block 2"], {"does": ["hit 99"]}, "hit 6", "I find no way to live"),
        (["hit 1"], {"thorns": 5}, "end", "End the round: you lose no hp."),
        ([piece("hit 9", "1-2")], {}, "reroll 6", "Reroll the 6: a 1 or 2 would do more."),
    ],
)
def test_a_hint_gives_its_reason(gear, setup, move, why):
    hint = staged(gear, [6], **setup).do("hint").hint
    assert hint.move == move and hint.why.startswith(why)


def test_between_fights_the_coach_prefers_what_is_plainly_better():
    hint, run = GauntletAdviser().hint, new_run("1", "knight", 0)
    weak, strong = piece("hit 1", name="twig"), piece("hit 40", name="comet")
    enemy = run.roads[0].enemy
    easy, hard = Road(enemy, (weak,)), Road(enemy._replace(name="big", hp=enemy.hp + 15), (weak,))
    assert hint(run._replace(roads=(hard, easy))).move == f"fight {enemy.name}"
    rich = hint(run._replace(roads=(easy, hard._replace(loot=(strong,)))))
    assert rich.move == "fight big" and "harder fight" in rich.why

    hero = run.hero._replace(
        gear=(*run.hero.gear, gear_called("lance")._replace(name="junk", takes="7"))
    )
    camp = run._replace(phase="camp", roads=(Road(enemy, (weak, strong)),))
    assert hint(camp).move == "take comet"
    assert hint(camp._replace(hp=5)).move == "rest"
    hero = hero._replace(gear=tuple(one._replace(is_upgraded=True) for one in hero.gear))
    full = camp._replace(hero=hero)
    assert hint(full).move == "take comet for junk" and hint(full).move in moves(full)


def test_the_lesson_names_the_round_that_cost_most():
    session = staged(["hit 3", "block 12"], [2], ["hit 12", "hit 99"], hp=30)
    says(session, "hit 2", "end", "end")
    assert texts(session.lesson()) == [
        "Your costliest round: round 1 against the Dummy, with the dice 2."
        " You chose to deal 3 and lose 12 hp.",
        "Better: block 2, to lose no hp.",
    ]


def test_the_lesson_says_when_a_death_could_have_been_avoided():
    session = staged(["hit 3", "block 12"], [2], ["hit 12"], hp=5)
    says(session, "end")
    assert "take a fatal blow" in session.lesson()[0].text


def test_the_lesson_lets_a_round_pass_in_which_only_damage_was_given_up():
    session = staged(["hit 9"], [2], ["wait", "hit 99"])
    says(session, "end", "end")
    assert "finds no round" in session.lesson()[0].text


def test_the_lesson_blames_nobody_for_a_hopeless_roll():
    session = staged(["hit 3", "block 1"], [2], ["hit 99"])
    says(session, "reroll 2", "end")
    (lesson,) = texts(session.lesson())
    assert "you lost 30 hp" in lesson and "finds no round" in lesson


@pytest.mark.slow
def test_decisions_decide_the_gauntlet():
    """A small sample, with loose bounds. The balance script holds it to the real ones."""
    coached = balance.results_of(balance.best_move, seeds=6)
    assert 0.55 <= balance.win_rate(coached) <= 0.95
    assert 3 <= balance.mean_rounds(coached) <= 5
    assert balance.lives_lost(coached) >= 1
    brutal = balance.results_of(balance.brute, seeds=3)
    assert balance.win_rate(brutal) <= balance.win_rate(coached) - 0.3
    assert balance.win_rate(balance.results_of(balance.at_random, seeds=100)) < 0.02

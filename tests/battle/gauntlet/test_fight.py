import pytest

from adventure.battle.gauntlet.effects import action_text
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import start_round
from adventure.battle.gauntlet.placing import placements
from adventure.battle.gauntlet.results import of_placing
from tests.battle.gauntlet.tables import after, piece, table


@pytest.mark.parametrize(
    ("takes", "last", "fitting"),
    [
        ("2-4", 0, [2, 3, 4]),
        ("6", 0, [6]),
        ("odd", 0, [1, 3, 5]),
        ("even", 0, [2, 4, 6]),
        ("= last", 4, [4]),
        ("> last", 4, [5, 6]),
        ("< last", 4, [1, 2, 3]),
        *[(takes, 0, []) for takes in ("= last", "> last", "< last")],
    ],
)
def test_gear_takes_only_its_own_dice(takes, last, fitting):
    fight = table([piece("hit 1", takes)], [1, 2, 3, 4, 4, 5, 6])
    assert [step.die for step in placements(fight._replace(last=last))] == fitting


@pytest.mark.parametrize(
    ("does", "field", "value"),
    [
        ("hit 2×die+1", "enemy_hp", 39),
        ("block 4, hit 3×block, spend", "enemy_hp", 38),
        ("block 4, spend", "block", 0),
        ("might 2, hit 1, hit 1", "enemy_hp", 44),
        ("double, hit 4, hit 4", "enemy_hp", 38),
        ("poison 3, hit 2×poison", "enemy_hp", 44),
        ("hit blow", "enemy_hp", 43),
        ("heal die", "hp", 25),
        ("heal 99", "hp", 30),
        ("bleed 99", "hp", 1),
        ("flip", "dice", (2,)),
        ("raise", "dice", (6,)),
        ("shave", "dice", (4,)),
        ("split", "dice", (2, 3)),
        ("copy", "dice", (5, 5)),
        ("make 1", "dice", (1,)),
    ],
)
def test_what_a_five_does(does, field, value):
    fight = after(table([does], [5], ["hit 7"], hp=20), (0, 5))
    assert getattr(fight, field) == value


def test_the_order_of_placing_matters():
    fight = table(["block die", "hit 3×placed+1"], [2, 2])
    assert after(fight, (0, 2), (1, 2)).dealt == 4
    assert after(fight, (1, 2), (0, 2)).dealt == 1


def test_a_piece_is_ready_again_next_round_unless_it_works_once():
    gear = ["hit 1", piece("hit 1", uses=2), piece("hit 1", once=True)]
    fight = table(gear, [1] * 4)
    fight = after(fight, (0, 1), (1, 1), (2, 1))
    assert placements(fight) == [(1, 1)]
    assert placements(start_round(end_round(fight), [1])) == [(0, 1), (1, 1)]


def test_a_load_lasts_until_it_fires():
    fight = table([piece("hit 20", load=9)], [5])
    fight = start_round(end_round(after(fight, (0, 5))), [3, 4])
    assert after(fight, (0, 3)).enemy_hp == 50
    fired = after(fight, (0, 4))
    assert (fired.enemy_hp, fired.loads) == (30, (0,))


def test_only_a_pierce_gets_past_armour_guard_and_thorns():
    fight = table(["hit 10", "pierce 10"], [1], armour=2, thorns=1)
    hit, pierced = (after(fight._replace(guard=3), (slot, 1)) for slot in (0, 1))
    assert (hit.enemy_hp, hit.guard, hit.hp) == (45, 0, 29)
    assert (pierced.enemy_hp, pierced.guard, pierced.hp) == (40, 3, 30)


def test_bleeding_does_not_revive_a_hero_whom_thorns_have_killed():
    for hp, left in (2, 0), (3, 1):
        fight = after(table(["hit 5, bleed 1"], [4], hp=hp, thorns=2), (0, 4))
        assert (fight.hp, fight.is_over) == (left, left == 0)


def test_hot_dice_and_thorns_spare_a_killing_blow():
    for enemy_hp, hp in (50, 27), (6, 30):
        assert after(table(["hit die"], [6], enemy_hp=enemy_hp, hot="6", thorns=1), (0, 6)).hp == hp


@pytest.mark.parametrize(
    ("action", "hp", "enemy_hp"),
    [
        ("hit 9", 25, 40),
        ("hit 3", 30, 40),
        ("sting 3", 27, 40),
        ("drain 9", 25, 45),
        ("heal 99", 30, 50),
        ("hit 3×last", 28, 40),
        ("hit 5×placed", 24, 40),
        ("hit 9, unless 10", 30, 40),
        ("hit 9, unless 11", 25, 40),
    ],
)
def test_the_enemy_answers_a_hit_of_ten_and_a_block_of_four(action, hp, enemy_hp):
    fight = table(["hit 10", "block 4"], [2, 6], [action])
    fight = end_round(after(fight, (0, 6), (1, 2)))
    assert (fight.hp, fight.enemy_hp, fight.block) == (hp, enemy_hp, 0)


def test_a_trick_spoils_one_roll():
    fight = table(["hit 1", "block 1"], [1], ["steal, chill, hex", "wait"])
    fight = start_round(end_round(fight), [1, 2, 6])
    assert (fight.dice, fight.rerolls) == ((2, 4), 0)
    fight = start_round(end_round(fight), [1, 2, 6])
    assert (fight.dice, fight.rerolls) == ((1, 2, 6), 1)
    assert (
        fight.rerolling(6).with_dice([1])._asdict().items()
        >= {"dice": (1, 1, 2), "rerolls": 0}.items()
    )


def test_one_reroll_can_be_saved():
    fight = table([], [1])
    counts = [(fight := start_round(end_round(fight), [1])).rerolls for _ in range(2)]
    assert counts == [2, 2]
    assert end_round(fight.rerolling(1).with_dice([2]).rerolling(2)).rerolls == 1


@pytest.mark.parametrize("enemy", [{"does": ["jam", "wait"]}, {"is_wary": True}])
def test_a_jam_locks_the_piece_that_hit_hardest_unless_it_is_spent(enemy):
    fight = table(["hit 5", "hit 1", piece("hit 9", once=True)], [1, 1, 1], **enemy)
    fight = start_round(end_round(after(fight, (0, 1), (2, 1), (1, 1))), [1])
    assert placements(fight) == [(1, 1)]
    fight = start_round(end_round(after(fight, (1, 1))), [1])
    assert placements(fight) == ([(0, 1)] if "is_wary" in enemy else [(0, 1), (1, 1)])


def test_a_nimble_enemy_halves_the_first_hit_but_no_pierce():
    fight = table(["pierce 2", "hit 3", "hit 10"], [1, 1, 1], is_nimble=True)
    assert after(fight, (0, 1), (1, 1), (2, 1)).dealt == 2 + 1 + 10
    assert after(fight, (0, 1), (2, 1), (1, 1)).dealt == 2 + 5 + 3


def test_a_greedy_enemy_feeds_on_unplaced_dice():
    fight = table(["hit 20"], [1, 2, 3], greed=6)
    assert end_round(after(fight, (0, 1))).enemy_hp == 50 - 20 + 2 * 6


def test_heat_can_depend_on_the_order_of_the_dice():
    fight = table(["hit 1", "hit 1"], [2, 5], hot="< last")
    assert after(fight, (0, 2), (1, 5)).hp == 30
    assert after(fight, (0, 5), (1, 2)).hp == 28


def test_a_trinket_acts_beside_any_piece_but_spares_a_clean_kill():
    fight = table(["hit 1", "hit 49"], [2, 5])
    fight = fight._replace(hero=fight.hero._replace(trinkets=(piece("pierce 3", "> last"),)))
    assert after(fight._replace(enemy_hp=60), (0, 2), (1, 5)).enemy_hp == 7
    assert after(fight._replace(enemy_hp=60), (0, 5), (1, 2)).enemy_hp == 10
    assert after(fight, (0, 2), (1, 5)).enemy_hp == 0


def test_a_piece_that_works_once_does_not_echo():
    fight = table(["block 1", piece("hit 9", once=True)], [3, 3], knack="echo")
    assert after(fight, (0, 3), (1, 3)).dealt == 9


def test_poison_bites_first_and_a_stun_cancels_the_action():
    for does, enemy_hp, hp in ("poison 5", 5, 30), ("poison 5", 6, 21), ("stun", 6, 30):
        fight = table([does], [1], ["hit 9"], enemy_hp=enemy_hp)
        assert end_round(after(fight, (0, 1))).hp == hp


def test_what_is_left_for_the_next_round():
    fight = table(["ward 3, keep, poison 5"], [4], ["guard 6, cleanse"])
    fight = end_round(after(fight, (0, 4)))
    assert (fight.block, fight.dice, fight.guard, fight.poison) == (3, (4,), 6, 2)


def test_fury_adds_to_each_blow_on_each_lap():
    enemy = table([], [], ["hit 2, guard 1", "wait"], fury=3).enemy
    texts = [action_text(enemy.action_in(number)) for number in (1, 2, 3, 5)]
    assert texts == ["hit 2, guard 1", "wait", "hit 5, guard 1", "hit 8, guard 1"]


@pytest.mark.parametrize(
    ("knack", "block", "dice", "enemy_hp"),
    [("brace", 7, (), 47), ("pocket", 0, (5,), 47), ("echo", 0, (), 44)],
)
def test_each_hero_has_one_rule(knack, block, dice, enemy_hp):
    fight = table(["block 9", "hit die"], [1, 3, 3, 5], ["hit 2"], knack)
    fight = end_round(after(fight, (0, 3), (1, 3)))
    assert (fight.block, fight.dice, fight.enemy_hp) == (block, dice, enemy_hp)


def test_a_move_in_which_both_fall_is_not_called_a_kill():
    fight = table(["hit 1"], [4])
    assert of_placing(fight, fight._replace(hp=0, enemy_hp=0), 4) == "you die"

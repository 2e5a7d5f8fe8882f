from itertools import chain

import pytest
from rich.cells import cell_len

from adventure.battle.gauntlet.catalogue import GEAR_DATA, HEROES, gear_called
from adventure.battle.gauntlet.roads import BOSS_STOP
from adventure.battle.gauntlet.run import at_fork, new_run
from adventure.battle.gauntlet.view.plain import GauntletPlain
from adventure.battle.gauntlet.view.scene import page
from adventure.core.scene import Scene, Size
from adventure.drawing.page import whole_page
from adventure.screen.controller import Controller
from tests.battle.gauntlet.tables import piece, staged
from tests.battle.gauntlet.test_seeds import PINNED
from tests.helpers import says
from tests.screen.player import ONWARD, SIZE, Player, as_text, playing

GEAR = [piece("hit die", "4-6"), piece("block die+1", "even")]


def seated(*args, delay=0, **options):
    return Player(Controller(staged(*args, **options), SIZE, ONWARD, delay))


def click(player, text):
    """Press the key that the drawing has put behind this text, as the terminal does."""
    segments = chain(*whole_page(player.screen.scene, SIZE))
    found = next(segment for segment in segments if text in segment.text)
    return player.press([found.style.meta["key"]])


def test_a_fight_shows_the_dice_what_they_fit_and_what_ending_would_cost():
    player = seated(GEAR, [1, 4, 6], ["hit 9", "guard 3, steal"])
    for shown in [
        "Now: hit 9    Next: guard 3, steal a die",
        "│       │ │ ●   ● │ │ ●   ● │",
        "│   ●   │ │       │ │ ●   ● │",
        "4 ▸6 → deal 6",
        "4 ▸6 → block 7",
        "End the round: you lose 9 hp.",
    ]:
        assert shown in player.text
    assert "6 ▸4 → block 5" in player.press("4")
    assert "End the round: you lose 4 hp." in player.press("s")
    assert "26/30" in player.press(["enter"]) and "Dummy: hit 9. You lose 4 hp." in player.text


def test_a_round_can_be_played_with_the_mouse():
    player = seated(GEAR, [1, 4, 6])
    for text in "── 4 ──", "hit die", "── 1 ──", "reroll (1 left)", "End the round":
        click(player, text)
    assert player.commands == ["4", "a", "1", "r", "e"] and player.screen.session.turn == 3


def test_a_fork_and_a_camp_can_be_played_with_the_mouse():
    player = playing("battle", rules="gauntlet", seed=1)
    assert "round 1" in click(player, "Fierce")
    player = seated([gear_called("sword"), gear_called("maul")], [6], enemy_hp=1)
    assert "kill, 9 over" in player.text
    assert "→ hit 2×die+4" in player.press("a") and "→ takes 5-6" in player.text
    assert "maul+" in click(player, "→ takes 5-6")


def test_the_enemys_action_follows_what_the_player_does():
    player = seated(GEAR, [4, 6], ["hit 9, unless 8"])
    assert "unless you deal 8 (2 to go)" in player.press("a")
    player = seated(GEAR, [4, 6], ["hit 9, unless 6"])
    assert "you lose no hp" in player.press("a") and "reels" in player.press("e")
    player = seated(GEAR, [4, 6], ["hit 5×last, jam"])
    assert "(= 20)" in player.press("4a") and "lose 20 hp; it jams your hit" in player.text
    assert "you die" in player.press("za")


def test_the_last_fork_and_the_ending():
    game = PINNED["games"][0]
    moves = game["moves"].split(", ")
    last_fork = max(number for number, move in enumerate(moves) if move.startswith("fight"))
    player = playing("battle", rules="gauntlet", debrief=False, **game["options"])
    says(player.screen.session, *moves[: last_fork - 1])
    assert "no way round" in player.enter(moves[last_fork - 1])
    says(player.screen.session, *moves[last_fork:-1])
    assert "You heal 3. You have run the gauntlet!" in player.enter(moves[-1])
    run = player.screen.session.state
    assert f"{run.hp}/{run.hero.hp}" in player.text  # The score counts the hp that is shown.
    assert f"Score: {game['ending'][1]}." in player.text


def test_a_camp_in_plain_output():
    session = staged([gear_called("sword")], [6], enemy_hp=1)
    lines = GauntletPlain(session.rules).below(session.do("a"))
    assert (
        lines[lines.index("Or upgrade one:") + 1] == "[a] sword | 4-6 | hit die+4 | → hit 2×die+4"
    )


def test_enter_leaves_the_help_without_ending_the_round():
    player = seated(GEAR, [4], ["hit 9"])
    assert "clean kill" in player.press("?")
    assert "30/30" in player.press(["enter"]) and player.screen.session.turn == 0


def test_the_longest_help_fits():
    text = playing("battle", rules="gauntlet", seed=1, hero="witch", rank=5).press("?")
    assert "Win seven fights" in text and "A crowned boss" in text and "── Battle" in text


def test_a_placement_that_would_be_fatal_says_so():
    assert "4 → you die" in seated(GEAR, [4], hp=2, thorns=2).text


def test_a_long_preview_and_a_large_hand_are_shown_whole():
    text = seated(GEAR, [1] * 7 + [5]).text
    assert "╭─────×7╮" in text and "…" not in text
    player = seated([piece("hit 1, copy, ward 9")], [1, 2, 3, 4, 5], thorns=1)
    assert "get 5 5" in player.text and "ward 9\n" in player.text and "…" not in player.text


def test_the_dice_of_a_new_round_land_one_by_one():
    player = seated(GEAR, [1], delay=None)
    player.press("e")
    assert [as_text(beat).count("╭") for beat in player.screen.stage.scene.beats] == [0, 1, 2]
    assert player.wait().count("╭") == 3


@pytest.mark.parametrize("hero", HEROES)
def test_every_fork_keeps_the_boss_in_view(hero):
    for stop in range(1, BOSS_STOP + 1):
        run = at_fork(new_run(f"{hero} {stop}", hero, 5), stop)
        text = as_text(Scene(page(run, run.fight)), Size(80, 19))  # Five lines go round every page.
        assert f"{run.boss.hp} hp" in text and "…" not in text


def test_a_camp_cuts_no_piece_short():
    names = [name for name in GEAR_DATA if not gear_called(name).is_trinket]
    for first in range(0, len(names), 5):
        run = staged(map(gear_called, names[first : first + 5]), []).state._replace(phase="camp")
        assert "…" not in as_text(Scene(page(run, run.fight)))


@pytest.mark.parametrize("keys", ["", "1", "1?", "1" + "e" * 9])
def test_a_page_fits_any_window(keys):
    player = playing("battle", rules="gauntlet", seed=3)
    player.press(keys)
    for size in (1, 1), (30, 12), (60, 20), (80, 24), (160, 50):
        lines = as_text(player.screen.scene, Size(*size)).split("\n")
        assert max(map(cell_len, lines)) <= size[0] and len(lines) <= size[1]
        assert size[0] < 60 or lines[-1].endswith("q quit")

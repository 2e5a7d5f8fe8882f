import copy
import pickle
from pathlib import Path
from random import Random

import pytest

from adventure.bots import Match, Problem
from adventure.core.starting import new_session
from adventure.dice import Dice
from adventure.dice.stream import PAGE, Bookmark, Stream
from tests.helpers import objects, run, write
from tests.test_records import each_mode, random_commands


def played(game, options, seed=1):
    match = Match(game, seed=seed, **options)
    for command in random_commands(game, options, seed):
        match.send(command)
    return match


def future(match, seed=0):
    dice, seen = Random(seed), [match.seen]
    while len(seen) < 30 and not match.seen["outcome"]:
        seen.append(match.send(dice.choice([*match.seen["moves"], "undo"])))
    return seen


@each_mode
def test_a_state_is_a_value(game, options):
    session = new_session(game, 1, "Ada", **options)
    rules, states = session.rules, {}
    for command in random_commands(game, options, 1):
        session.do(command)
        states[session.state] = rules.visible(session.state)
    for state, visible in states.items():
        for move in rules.moves(state):
            assert rules.execute(state, move)[0] == rules.execute(state, move)[0]
        assert rules.visible(state) == visible


@each_mode
def test_a_copy_has_the_same_future_and_leaves_the_original_alone(game, options):
    match, twins = played(game, options), []
    for duplicate in Match.clone, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m)):
        twins.append(duplicate(match))
        spoilt = duplicate(match)
        spoilt.seen["state"].clear()
        future(spoilt, seed=5)
    untouched = future(played(game, options))
    assert [future(one) for one in (*twins, match)] == [untouched] * 5


def test_a_long_match_is_cloned_by_sharing_and_can_be_pickled():
    match = Match("house")
    for _ in range(1_200):  # more than Python's stack is deep
        match.send(match.seen["moves"][0])
    assert match.clone()._session.now is match._session.now
    loaded = pickle.loads(pickle.dumps(match))
    for _ in range(100):
        assert loaded.send("undo") == match.send("undo")


def test_a_bookmark_rolls_as_the_seed_does_in_any_order():
    dice, stream = Dice("7"), Stream("7")
    numbers = [dice.below(10**9) for _ in range(3 * PAGE + 2)]
    forwards = Bookmark(stream).open()
    assert [forwards.below(10**9) for _ in numbers] == numbers
    for used in 2 * PAGE, PAGE - 1, 0, 3 * PAGE, 5:
        opened = Bookmark(stream, used).open()
        assert [opened.below(10**9), opened.below(10**9)] == numbers[used : used + 2]
        assert opened.bookmark().used == used + 2


@pytest.mark.parametrize("options", [{"hp": 5_000}, {"rules": "campaign", "debrief": False}])
def test_a_redrawn_clone_sees_the_same_game_and_another_future(options):
    match = Match("battle", seed=3, **options)
    move = match.seen["moves"][0]
    match.send(move)

    def onwards(twin, *first):
        for command in first:
            twin.send(command)
        return tuple(str(twin.send(move)) for _ in range(4) if not twin.seen["outcome"])

    assert match.clone(seed=1).seen == match.seen
    assert onwards(match.clone(seed=1)) == onwards(match.clone(seed="1"))
    real = onwards(match.clone())
    assert len({real, *(onwards(match.clone(seed=seed)) for seed in range(5))}) == 6
    assert onwards(match.clone(), "undo", move) == real
    assert onwards(match.clone(seed=1), "undo", move) != real  # undo is no way to the real dice
    assert onwards(match.clone(seed=1), move, "undo") == onwards(match.clone(seed=1))


def test_only_a_hidden_board_cannot_be_redrawn():
    for rules in "classic", "fair":
        with pytest.raises(Problem, match="knows the board"):
            Match("grid", rules=rules).clone(seed=0)
    for match in Match("grid", rules="lab"), Match("house"):
        assert future(match.clone(seed=0)) == future(match)


@each_mode
def test_a_saved_match_is_the_record_that_the_command_makes(game, options):
    played(game, options).save(Path("bot.rec"))
    flags = " ".join(f"--{name} {value}" for name, value in options.items())
    objects(f"{game} --seed 1 {flags} --save g.rec", "\n".join(random_commands(game, options, 1)))
    assert Path("bot.rec").read_bytes() == Path("g.rec").read_bytes()


def test_a_redrawn_clone_is_saved_with_its_dice():
    match = Match("battle", rules="campaign", seed=3)
    for seed in range(3):
        match.send("attack")
        match = match.clone(seed=seed)
    for command in "undo", "undo", "lunge":
        match.send(command)
    match.save("g.rec")
    assert objects("resume g.rec", "attack\n")[1] == match.send("attack")
    assert objects("replay g.rec")[-2] == match.seen


def test_saving_never_overwrites():
    for path in write("mine", "precious"), "no/folder", "a\0", 3:
        with pytest.raises(Problem):
            Match("house").save(path)
    assert Path("mine").read_text() == "precious"


@pytest.mark.parametrize(
    ("args", "options", "move"),
    [
        ("grid", {}, "l"),
        ("battle --rules campaign", {"rules": "campaign"}, "a"),
        ("house --world manor", {"world": "manor"}, "north"),
    ],
)
def test_render_is_the_plain_output(args, options, move):
    match = Match(args.split()[0], seed=37, **options)
    start = match.render()
    match.send(move)
    output = run(f"{args} --seed 37", move).stdout
    assert output.startswith(start)
    assert output.split(f" {move}\n")[1].rpartition("\n")[0].rpartition("\n")[0] + "\n" == (
        match.render()
    )


def test_render_always_has_the_board():
    match = Match("grid", seed=37)
    board, status = match.render().split("Score")
    match.send("fly")
    assert match.render() == f"{board}{match.seen['say'][0]}\nScore{status}"


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("grid", {"hp": 3}, 'The grid has no option "hp"'),
        ("grid", {"rule": "lab"}, 'Did you mean "rules"?'),
        ("house", {"rules": "classic"}, "It has world, seed and name"),
        ("battle", {"rules": "campaign", "walls": None}, "no option"),
        (["grid"], {}, "no game"),
        ("grid", {"rules": ["lab"]}, "rules must be text"),
        ("grid", {"rules": "fair", "level": 2}, "level must be text"),
        ("grid", {"walls": "no"}, "True or False"),
        ("grid", {"board": 0}, "path of a file"),
        ("grid", {"board": "a\0"}, "no file can have"),
        ("grid", {"name": 5}, "name must be text"),
        ("grid", {"debrief": "no"}, "True or False"),
        ("battle", {"hp": "3"}, "whole number"),
        ("battle", {"hp": 2.5}, "whole number"),
        ("battle", {"hp": float("nan")}, "whole number"),
        ("battle", {"attack": 6}, "attack must be text"),
        ("battle", {"enemies": []}, "path of a file"),
        ("house", {"world": {}}, "path of a file"),
    ],
)
def test_every_bad_option_is_a_problem(game, options, message):
    with pytest.raises(Problem) as caught:
        Match(game, **options)
    assert message in str(caught.value)


def test_options_as_python_gives_them():
    board = Path(write("b.txt", "@ T"))
    assert Match("grid", board=board, walls=1, level=None).seen["moves"] == ["r"]
    assert Match("battle", hp=50.0).seen["state"]["hp"] == 50
    with pytest.raises(Problem, match="must be text"):
        Match("battle").send(1)


def test_the_lesson_can_be_left_out():
    match = Match("battle", rules="campaign", seed=3, debrief=False)
    while not match.seen["outcome"]:
        match.send("attack")
    args, script = "battle --rules campaign --seed 3", "a\n" * 30
    taught = objects(f"{args} --save g.rec", script)[-1]
    assert taught == match.seen | {"say": [*match.seen["say"], *taught["say"][-2:]]}
    assert objects(f"{args} --no-debrief", script)[-1] == match.seen
    assert objects("replay g.rec --no-debrief")[-1] == match.seen
    assert "costliest" not in run(f"{args} --no-debrief", script).stdout

"""Carrying out a command, once it is known which rule or which built-in moves it means."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from adventure.core.lines import Line
from adventure.core.text import listed
from adventure.house.engine.action import Action
from adventure.house.engine.built_in import WAIT
from adventure.house.moves import is_a_move, make_move, take_turn
from adventure.house.narration import deeds, progress
from adventure.house.narration.deeds import Turn
from adventure.house.parser.command import Unclear
from adventure.house.parser.phrases.fits import Fit, fits_of
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.prose import paragraphs
from adventure.house.spellings import is_take_or_drop
from adventure.house.state import Visit
from adventure.house.world import ANYTHING


class Result(NamedTuple):
    """The state after a command, what the player is told, and the moves that were made."""

    visit: Visit
    lines: Sequence[Line]
    moves: tuple[str, ...] = ()
    is_refused: bool = False
    stops: bool = False  # If this is true, the rest of the line is not obeyed.
    source: Literal["verb", "general rule", "rule"] = "verb"  # This is what gave the reply.
    unclear: Unclear | None = None


def together(results: Sequence[Result]) -> Result:
    """The last result, with the lines and the moves of them all."""
    lines = [line for result in results for line in result.lines]
    moves = tuple(move for result in results for move in result.moves)
    return results[-1]._replace(lines=lines, moves=moves)


def follow_rule(visit: Visit, fit: Fit, typed: str) -> Result:
    """The move is recorded as the phrase that fitted, which will always find the rule again."""
    move = typed if fit.phrase == ANYTHING else fit.phrase
    action = visit.machine.recorded_action(visit.position, move)
    assert action and action.rule
    if not is_a_move(visit, action):
        lines = paragraphs(action.rule.say or "Nothing more happens.")
        return Result(visit, lines, source="general rule" if fit.is_general else "rule")
    after, lines = make_move(visit, action)
    return Result(after, lines, (move,), source="rule")


def take_steps(book: Phrasebook, visit: Visit, steps: Sequence[str]) -> Result:
    """Make built-in moves one by one, and tell of them all together.

    They stop early if one is barred or has a rule, if the game ends, or if an event moves the
    player, since the later steps were meant for another room.
    """
    turns: list[Turn] = []
    for place, step in enumerate(steps):
        action = visit.machine.action_for(visit.position, step)
        if not action or (action.rule and not is_repeatable_wait(visit, step, action)):
            last = instead_of_step(book, visit, step, later=steps[place + 1 :])
            moves = (*steps[:place], *last.moves)
            return last._replace(lines=[*deeds.summary(turns), *last.lines], moves=moves)
        turn = take_turn(visit, action)
        turns.append(turn)
        visit = turn.end
        if visit.outcome or turn.has_event_moved_player:
            break
    return Result(visit, deeds.summary(turns) + progress.ending(visit), tuple(steps[: len(turns)]))


def is_repeatable_wait(visit: Visit, step: str, action: Action) -> bool:
    """In "wait 5", a rule for "wait" is followed five times.

    A rule whose only phrase is "z" is not, since a record of "wait" would not find it again.
    """
    if step != WAIT.move or not visit.machine.is_a_wait(action):
        return False
    return action == visit.machine.recorded_action(visit.position, step)


def instead_of_step(book: Phrasebook, visit: Visit, step: str, later: Sequence[str]) -> Result:
    """Follow the rule that takes a step's place. If there is none, say why the step is barred."""
    fits = fits_of(visit, book.phrases_for_move(step))
    if not fits:
        return Result(visit, paragraphs(deeds.why_barred(visit, step)), is_refused=True, stops=True)
    result = follow_rule(visit, min(fits), step.casefold())
    lines = [*result.lines, *items_left_out(result.visit, step, later)]
    has_done_all = bool(result.moves) and not later
    return result._replace(lines=lines, stops=not has_done_all)


def items_left_out(visit: Visit, step: str, later: Sequence[str]) -> list[Line]:
    """If a rule has cut a "take all" short, a line that names the items that were still to come."""
    if visit.outcome or not is_take_or_drop(step):
        return []
    verb, _, _ = step.partition(" ")
    items = [move.removeprefix(f"{verb} ") for move in later if move.startswith(verb)]
    if not items:
        return []
    names = listed(map(visit.world.called, items), "or")
    return [Line(f"You stop there, and do not {verb} {names}.")]

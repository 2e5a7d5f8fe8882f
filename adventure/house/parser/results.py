"""Carrying out a command, once it is known which rule or which built-in moves it means."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from adventure.core.lines import Line
from adventure.core.text import listed
from adventure.house.engine.action import Action
from adventure.house.engine.built_in import WAIT
from adventure.house.moves import make_move, move_and_news
from adventure.house.names import is_take_or_drop
from adventure.house.narration import deeds, places
from adventure.house.narration.deeds import Deed
from adventure.house.parser.command import Unclear
from adventure.house.parser.phrasebook import Phrasebook
from adventure.house.parser.verbs import VERBS
from adventure.house.prose import paragraphs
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


class Fit(NamedTuple):
    """A rule, and its phrase (such as "open box") that fits a command. min() gives the earliest."""

    rule_number: int
    phrase_number: int
    phrase: str

    @property
    def is_general(self) -> bool:
        """The phrase "*" fits any command, and a verb alone fits any noun."""
        return self.phrase == ANYTHING or self.phrase in VERBS


def fits_of(visit: Visit, phrases: Iterable[str]) -> list[Fit]:
    """For each phrase, the first rule that has it and applies here."""
    fits = []
    for phrase in phrases:
        if rule := visit.machine.first_rule(visit.position, visit.world.phrases[phrase]):
            fits.append(Fit(rule.number, rule.on.index(phrase), phrase))
    return fits


def follow_rule(visit: Visit, fit: Fit, typed: str) -> Result:
    """The move is recorded as the phrase that fitted, which will always find the rule again."""
    move = typed if fit.phrase == ANYTHING else fit.phrase
    action = visit.machine.recorded(visit.position, move)
    assert action and action.rule
    if not visit.is_changed_by(action):
        lines = paragraphs(action.rule.say or "Nothing more happens.")
        return Result(visit, lines, source="general rule" if fit.is_general else "rule")
    after, lines = make_move(visit, action)
    return Result(after, lines, (move,), source="rule")


def take_steps(book: Phrasebook, visit: Visit, steps: Sequence[str]) -> Result:
    """Make built-in moves one by one, until one of them fails or a rule takes its place."""
    done: list[Deed] = []
    news: list[list[Line]] = []  # After each step, this is what happened by itself.
    interruption = None
    for step in steps:
        action = visit.machine.action_for(visit.position, step)
        if not action:
            why = paragraphs(deeds.why_barred(visit, step))
            interruption = Result(visit, why, is_refused=True, stops=True)
            break
        if action.rule and not is_repeatable_wait(visit, step, action):
            interruption = rule_instead(book, visit, step, steps)
            break
        deed, visit, lines = move_and_news(visit, action)
        done.append(deed)
        news.append(lines)
        was_moved_by_event = visit.position.room != deed.after.position.room
        if visit.outcome or was_moved_by_event:
            break
    lines = deeds.summary(done, news)
    moves = tuple(steps[: len(done)])
    if not interruption:
        return Result(visit, lines + places.ending(visit), moves)
    lines += interruption.lines
    return interruption._replace(lines=lines, moves=moves + interruption.moves)


def is_repeatable_wait(visit: Visit, step: str, action: Action) -> bool:
    """In "wait 5", a rule for "wait" is followed five times, if a replay would find it too."""
    if step != WAIT.move or not visit.machine.is_a_wait(action):
        return False
    return action is visit.machine.recorded(visit.position, step)


def rule_instead(book: Phrasebook, visit: Visit, step: str, steps: Sequence[str]) -> Result:
    """Follow the rule for one step, and name any items that are then not taken or dropped."""
    fit = min(fits_of(visit, book.phrases_for(step)))
    result = follow_rule(visit, fit, step.casefold())
    lines = list(result.lines)
    if is_take_or_drop(step) and not result.visit.outcome:
        verb, _, _ = step.partition(" ")
        later = steps[steps.index(step) + 1 :]
        items = [move.removeprefix(f"{verb} ") for move in later if move.startswith(verb)]
        if items:
            names = listed(map(visit.world.called, items), "or")
            lines.append(Line(f"You stop there, and do not {verb} {names}."))
    return result._replace(lines=lines, stops=not result.moves or step != steps[-1])

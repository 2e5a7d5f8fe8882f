"""A game in progress: its present state, its history, and the commands that every game shares.

A command is played in two halves. `consider` works out the reply and changes nothing. `accept`
then makes it so. Only this class writes to a session's fields.
"""

from collections.abc import Callable
from copy import copy
from typing import Any, Generic, Self

from adventure.core import games, options
from adventure.core.adviser import Adviser, Hint
from adventure.core.history import History
from adventure.core.lines import Line, as_lines
from adventure.core.reply import Reply
from adventure.core.rules import Meaning, Moves, Note, Outcome, Remark, Rules, State, carry_out
from adventure.core.seeds import fresh_seed
from adventure.core.text import fold, harmless

MAX_COMMAND = 10_000
MAX_MOVES = 1_000_000
COMMON = ("help", "hint", "undo", "quit")
COMMON_HELP = "undo takes back a move, hint gives advice, quit ends the game."


class Session(Generic[State]):
    def __init__(
        self, rules: Rules[State], seed: str, player: str = "", debrief: bool = True
    ) -> None:
        self.rules, self.seed, self.player = rules, seed, player
        self.debrief = debrief  # whether the game ends with a lesson
        self.state = rules.start(seed, player)
        self.history = History(rules)
        self.turn = self.undos = self.hints = 0
        self.head_start = 0  # how many of those turns were played for the player
        self.outcome: Outcome | None = self.state.outcome  # unlike the state's, it can be "quit"
        self.redrawn: tuple[int, str] | None = None  # at which turn, and from which seed
        self.last_hint: Hint | None = None
        self.reply = self.opening()  # the latest

    def copy(self) -> Self:
        twin = copy(self)
        twin.history = self.history.copy()
        return twin

    def become(self, other: Self) -> None:
        """Go back to how a copy stands, as a replay does when it is wound back."""
        vars(self).update(vars(other.copy()))

    @property
    def question(self) -> str:
        return self.rules.question(self.state)

    @property
    def has_moved(self) -> bool:
        """Whether a move of the player's own stands."""
        return self.turn > self.head_start

    @property
    def adviser(self) -> Adviser[State]:
        return games.part(self.rules.game, "adviser", self.rules) or Adviser()

    @property
    def has_lesson(self) -> bool:
        return bool(self.state.outcome) and self.debrief

    # Playing

    def do(self, line: str) -> Reply:
        return self.accept(self.consider(line))

    def consider(self, line: str) -> Reply:
        """The reply that a command would get."""
        rules, state = self.rules, self.state
        if len(line) > MAX_COMMAND:
            return self.refusal(
                f"That is too long: a command has at most {MAX_COMMAND:,} characters."
            )
        command = fold(line)
        if command in COMMON or command in rules.synonyms:
            return self.common(rules.synonyms.get(command, command))
        if rules.question(state):
            return self.answered(line)
        if not command:
            return Reply("look", state)
        if self.turn >= MAX_MOVES:
            return self.refusal(f"A game has at most {MAX_MOVES:,} moves. You can undo or quit.")
        return self.reply_to(rules.interpret(state, command))

    def reply_to(self, meaning: Meaning) -> Reply:
        rules, state = self.rules, self.state
        if isinstance(meaning, Moves):
            state, lines = carry_out(rules, state, meaning)
            is_head_start = meaning.is_head_start and not self.turn
            reply = Reply("head start" if is_head_start else "move", state, lines, meaning.moves)
        elif isinstance(meaning, Note):
            return Reply("note", rules.noted(state, meaning.text), meaning.lines, note=meaning.text)
        elif isinstance(meaning, Remark):
            reply = Reply("look", state, meaning.lines)
        else:
            reply = Reply("quit" if meaning.quits else "refused", state, meaning.lines)
        if meaning.memory is None:
            return reply
        return reply._replace(state=rules.remembering(state, meaning.memory))

    def accept(self, reply: Reply) -> Reply:
        """Go on from a reply that has just been considered."""
        if reply.moves:
            self.history.push(self.state, reply.moves)
            self.turn += len(reply.moves)
            if reply.kind == "head start":
                self.head_start = self.turn
        elif reply.kind == "undo":
            self.turn -= len(self.history.last()[1])
            self.undos += 1
            self.history.pop()
            if self.redrawn and self.turn < self.redrawn[0]:
                self.note_redraw(self.redrawn[1])
        elif reply.kind == "hint" and not reply.is_empty_hint:
            self.hints += 1
            self.last_hint = reply.hint
        self.state, self.reply = reply.state, reply
        self.outcome = "quit" if reply.kind == "quit" else self.state.outcome
        return reply

    def begin(self) -> Reply:
        """The first thing that a player is told, in a new game or a resumed one."""
        return self.accept(self.opening())

    def stop(self) -> None:
        """The player has gone, with or without saying so."""
        if not self.outcome:
            self.accept(Reply("quit", self.state))

    def skip_question(self) -> None:
        """Take the default answer. Bots are never asked."""
        if self.question:
            self.state = self.rules.answer(self.state, "")

    def redraw(self, seed: str) -> None:
        """Roll other dice from now on."""
        self.state = self.rules.redraw(self.state, seed)
        self.note_redraw(seed)

    def note_redraw(self, seed: str) -> None:
        self.redrawn = self.turn, seed
        self.history.end_chapter()

    def lesson(self) -> list[Line]:
        """What to learn from the game, once the rules have ended it. It can be slow."""
        if not self.has_lesson:
            return []
        return as_lines(self.adviser.lesson(self.state, self.history.past()))

    # The replies that are the same in every game

    def opening(self) -> Reply:
        say = self.rules.look(self.state) if self.turn else self.rules.opening(self.state)
        return Reply("start", self.state, say)

    def refusal(self, why: str) -> Reply:
        return Reply("refused", self.state, [Line(why)])

    def answered(self, text: str) -> Reply:
        state = self.rules.answer(self.state, harmless(text).strip())
        return Reply("answer", state, self.rules.opening(state))

    def common(self, command: str) -> Reply:
        match command:
            case "help":
                return Reply("help", self.state, [*self.rules.help(self.state), Line(COMMON_HELP)])
            case "hint":
                hint = self.adviser.next_hint(self.state, self.last_hint)
                return Reply("hint", self.state, [Line(hint.why)], hint=hint)
            case "undo":
                return self.undone()
        return Reply("quit", self.state)

    def undone(self) -> Reply:
        if not self.has_moved:
            return self.refusal("There is nothing to undo.")
        before, moves = self.history.last()
        if self.redrawn and self.turn <= self.redrawn[0]:
            before = self.rules.redraw(before, self.redrawn[1])  # or the old dice would come back
        before = self.rules.keep_notes(before, self.state)
        return Reply("undo", before, [self.rules.undone(moves), *self.rules.look(before)])


def new_session(
    game: str, seed: object = None, name: object = None, debrief: object = True, **own: Any
) -> Session[Any]:
    """Start a game by name, with its `own` options. A bad one raises `Problem`."""
    player = harmless(options.text("name", name or "")).strip()
    if seed is None:
        seed, rules = good_deal(lambda seed: games.new_rules(game, seed, own))
    else:
        rules = games.new_rules(game, seed := harmless(str(seed)), own)
    return Session(rules, seed, player, options.flag("debrief", debrief))


def another_session(old: Session[Any], same_seed: bool) -> Session[Any]:
    """The same kind of game from its start, for the same player."""
    seed, rules = old.seed, old.rules
    if not same_seed:
        seed, rules = good_deal(lambda seed: games.dealt_again(old.rules, seed))
    player = old.rules.log_extras(old.state).get("name") or old.player
    session = Session(rules, seed, player, old.debrief)
    session.skip_question()
    return session


def good_deal(deal: Callable[[str], Rules[Any]]) -> tuple[str, Rules[Any]]:
    """A fresh seed, and what it deals. One that deals a dull game is passed over."""
    while (rules := deal(seed := fresh_seed())).is_dull():
        pass
    return seed, rules

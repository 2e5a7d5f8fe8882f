"""A game in progress: its rules, its past, and the commands that every game shares.

A command is played in two halves. `consider` works out the reply and changes nothing. `accept`
then adds it to the past. So a slow command can be interrupted, and leaves no trace.

A *head start* is a game's first moves, when it makes them for the player, as the grid does to open
its safe cells. It cannot be undone. A *redraw* changes the seed of the dice that are still to come.
A bot asks for one when it tries out moves on a copy of its game, so as not to learn the real rolls.
"""

from typing import Generic, NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.core.games import game_called, plain_scene
from adventure.core.lines import Line, as_lines
from adventure.core.past import Step, first_moment, next_moment, redraw_step, standing_steps
from adventure.core.reply import Kind, Reply
from adventure.core.rules import (
    Common,
    Meaning,
    Moves,
    Note,
    Outcome,
    Refusal,
    Remark,
    Rules,
    State,
    carry_out,
)
from adventure.core.scene import Scene, Size
from adventure.core.text import fold, harmless
from adventure.core.views import Sight

MAX_COMMAND = 10_000
MAX_MOVES = 1_000_000
COMMON = ("help", "hint", "undo", "quit")
COMMON_HELP = "undo takes back a move, hint gives advice, quit ends the game."
NAME_QUESTION = "What is the player name: "
TOO_LONG = f"That is too long: a command has at most {MAX_COMMAND:,} characters."


class Redraw(NamedTuple):
    turn: int  # From this turn on, the dice come from the seed.
    seed: str


class Session(Generic[State]):
    """Its values are replaced but never changed, so `copy.copy` gives an independent game."""

    def __init__(
        self, rules: Rules[State], seed: str, player: str = "", debrief: bool = True
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.player = player
        self.debrief = debrief  # Whether the game ends with a lesson.
        self.question = NAME_QUESTION if rules.asks_name and not player else ""
        self.gives_hints = True
        self.now = first_moment(rules.start(seed, player))
        self.redrawn: Redraw | None = None
        self.last_hint: Hint | None = None
        self.reply: Reply = self.begin()  # This is always the latest reply.

    @property
    def state(self) -> State:
        state: State = self.now.state
        return state

    @property
    def turn(self) -> int:
        return self.now.turn

    @property
    def outcome(self) -> Outcome | None:
        """Unlike the state's outcome, this can be "quit"."""
        return "quit" if self.reply.kind == "quit" else self.state.outcome

    @property
    def can_undo(self) -> bool:
        return self.now.last_move is not None and self.now.last_move.kind != "head start"

    @property
    def adviser(self) -> Adviser[State]:
        return game_called(self.rules.game).adviser(self.rules)

    @property
    def has_lesson(self) -> bool:
        return bool(self.state.outcome) and self.debrief

    def begin(self) -> Reply:
        """The first thing that a player is told, in a new game or a resumed one."""
        self.reply = Reply("start", self.state, self.rules.opening(self.state, self.turn > 0))
        return self.reply

    def stop(self) -> None:
        """The player has gone, with or without saying so."""
        if not self.outcome:
            self.reply = Reply("quit", self.state)

    def skip_question(self) -> None:
        """Take the default name. Bots are never asked for one."""
        self.question = ""

    def do(self, command: str) -> Reply:
        """Play one command, and return the reply."""
        return self.accept(command, self.consider(command))

    def consider(self, line: str) -> Reply:
        """The reply that a command would get."""
        if len(line) > MAX_COMMAND:
            return self.refusal(TOO_LONG)
        command = fold(line)
        if command in COMMON:
            return self.reply_to(Common(command))
        if self.question:
            return self.reply_to_name(line)
        if not command:
            return Reply("look", self.state)
        meaning = self.rules.interpret(self.state, command)
        if self.turn >= MAX_MOVES and not isinstance(meaning, Common):
            return self.refusal(f"A game has at most {MAX_MOVES:,} moves. You can undo or quit.")
        return self.reply_to(meaning)

    def accept(self, command: str, reply: Reply) -> Reply:
        """Go on from a reply that has just been considered."""
        kept = command[: MAX_COMMAND + 1]  # With the extra character, a replay refuses it too.
        self.add(Step(kept, step_kind(reply), reply.moves, reply.note), reply.state)
        if reply.hint and reply.hint.move is not None:
            self.last_hint = reply.hint
        self.reply = reply
        return reply

    def add(self, step: Step, state: State) -> None:
        """Add a step to the past, with the state that it led to."""
        self.now = next_moment(self.now, step, state)
        if step.kind == "name":
            self.player = tidy_name(step.command)
            self.question = ""
        self.track_redraw(step)

    def scene(self, reply: Reply, size: Size) -> Scene:
        """What the game's own view makes of a reply, for a window of this size."""
        view = game_called(self.rules.game).view or plain_scene
        return view(Sight(self.rules, self.now, reply, size, is_asking_name=bool(self.question)))

    def lesson(self) -> list[Line]:
        """What to learn from the game, once the rules have ended it. It can be slow."""
        if not self.has_lesson:
            return []
        return as_lines(self.adviser.lesson(self.state, standing_steps(self.now)))

    # These three look after redraws.

    def redraw(self, seed: str) -> None:
        """Roll other dice from now on."""
        self.add(redraw_step(seed), self.rules.redraw(self.state, seed))

    def track_redraw(self, step: Step) -> None:
        """Remember the latest redraw. If an undo goes back past it, it moves back too."""
        if step.kind == "redraw":
            self.redrawn = Redraw(self.turn, step.seed)
        elif self.redrawn and self.turn < self.redrawn.turn:
            self.redrawn = Redraw(self.turn, self.redrawn.seed)

    def keeping_redraw(self, earlier: State) -> State:
        """The state that an undo goes back to, but never with the dice from before a redraw."""
        if self.redrawn and self.turn <= self.redrawn.turn:
            return self.rules.redraw(earlier, self.redrawn.seed)
        return earlier

    # Each of the rest works out a reply, and changes nothing.

    def reply_to(self, meaning: Meaning) -> Reply:
        match meaning:
            case Moves():
                state, lines = carry_out(self.rules, self.state, meaning)
                is_head_start = meaning.is_head_start and self.turn == 0
                return Reply("head start" if is_head_start else "move", state, lines, meaning.moves)
            case Note():
                state, lines = self.rules.execute(self.state, meaning.text)
                return Reply("note", state, lines, note=meaning.text)
            case Remark():
                return Reply("look", meaning.state or self.state, meaning.lines)
            case Refusal():
                kind: Kind = "quit" if meaning.quits else "refused"
                return Reply(kind, meaning.state or self.state, meaning.lines)
            case Common():
                return self.reply_to_common(meaning.command)

    def reply_to_common(self, command: str) -> Reply:
        match command:
            case "help":
                return Reply("help", self.state, [*self.rules.help(self.state), Line(COMMON_HELP)])
            case "hint" if not self.gives_hints:
                return self.refusal("This game is being played without hints.")
            case "hint":
                hint = self.adviser.next_hint(self.state, self.last_hint)
                return Reply("hint", self.state, [Line(hint.why)], hint=hint)
            case "undo":
                return self.reply_to_undo()
            case "quit":
                return Reply("quit", self.state)
        raise ValueError(f"{command} is not a common command.")

    def reply_to_undo(self) -> Reply:
        before = self.now.before_move
        last_move = self.now.last_move
        if before is None or last_move is None or not self.can_undo:
            return self.refusal("There is nothing to undo.")
        earlier = self.keeping_redraw(before.state)
        state, lines = self.rules.undo(earlier, self.state, last_move.moves)
        return Reply("undo", state, lines)

    def reply_to_name(self, name: str) -> Reply:
        """The player has answered the question, so the game starts again under their name."""
        state = self.rules.start(self.seed, tidy_name(name))
        return Reply("name", state, self.rules.opening(state, is_resumed=False))

    def refusal(self, why: str) -> Reply:
        return Reply("refused", self.state, [Line(why)])


def step_kind(reply: Reply) -> str:
    """The reply's kind, except that hints with nothing new are set apart and never counted."""
    if not reply.hint:
        return reply.kind
    if reply.hint.move is None:
        return "empty hint"
    return "hint" if reply.hint.is_new else "further hint"


def tidy_name(name: str) -> str:
    return harmless(name).strip()

"""A game in progress, with the commands that every game shares. Still no I/O."""

from collections.abc import Sequence
from typing import Any

from adventure.game import Game, Json, Kind, Outcome, Reply, refuse
from adventure.text import fold, harmless

MAX_COMMAND = 10_000
MAX_MOVES = 1_000_000
UNDO_STRIDE = 16  # how far behind the present an undo leaves its checkpoint


class Session:
    def __init__(self, game: Game[Any], ask_name: bool = False) -> None:
        self.game = game
        self.naming = ask_name and bool(game.name_prompt) and not game.player
        self.history: list[tuple[str, ...]] = []  # the moves of each command that stands
        self.turn = self.undos = self.hints = 0
        self.has_quit = False
        self.checkpoint: tuple[int, Game[Any]] | None = None
        self.common = {"help": self.help, "hint": self.hint, "undo": self.undo, "quit": self.quit}
        self.common |= {word: self.common[meaning] for word, meaning in game.synonyms.items()}

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome or (Outcome.QUIT if self.has_quit else None)

    @property
    def prompt(self) -> str:
        return self.game.name_prompt if self.naming else self.game.prompt

    def opening(self) -> Reply:
        return Reply(Kind.START, self.game.look() if self.history else self.game.opening())

    def do(self, line: str) -> Reply:
        if len(line) > MAX_COMMAND:
            return refuse(f"That is too long: a command has at most {MAX_COMMAND:,} characters.")
        command = fold(line)
        if command in self.common:
            return self.common[command]()
        if self.naming:
            return self.christen(line)
        if not command:
            return Reply(Kind.LOOK)
        if self.turn >= MAX_MOVES:
            return refuse(f"A game has at most {MAX_MOVES:,} moves. You can undo or quit.")
        reply = self.game.answer(command)
        if reply.moves:
            self.count(reply.moves)
        elif reply.kind is Kind.QUIT:
            self.has_quit = True
        return reply

    def apply(self, moves: Sequence[str]) -> None:
        """Make moves that are already in their standard spelling, as one command."""
        self.naming = False
        made = [m for move in moves for m in self.game.answer(fold(move)).moves]
        self.count(tuple(made))

    def count(self, moves: tuple[str, ...]) -> None:
        self.history.append(moves)
        self.turn += len(moves)

    def christen(self, name: str) -> Reply:
        self.naming = False
        self.game = self.fresh_game(harmless(name).strip())
        return Reply(Kind.NAME, self.game.opening())

    def help(self) -> Reply:
        common = "undo takes back a move, hint gives advice, quit ends the game."
        return Reply(Kind.HELP, [*self.game.help(), common])

    def hint(self) -> Reply:
        self.hints += 1
        hint = self.game.hint()
        return Reply(Kind.HINT, [hint.why], hint=hint)

    def quit(self) -> Reply:
        self.has_quit = True
        return Reply(Kind.QUIT)

    def undo(self) -> Reply:
        if not self.history:
            return refuse("There is nothing to undo.")
        self.undos += 1
        undone = self.take_back()
        return Reply(Kind.UNDO, [f"Undone: {', '.join(undone)}.", *self.game.look()])

    def take_back(self) -> tuple[str, ...]:
        """Replay all but the last command, from a checkpoint so that long games stay quick."""
        from copy import deepcopy

        undone = self.history.pop()
        self.turn -= len(undone)
        if self.checkpoint is None or self.checkpoint[0] > len(self.history):
            self.checkpoint = 0, self.fresh_game(self.game.player)
        start, saved = self.checkpoint
        end = max(start, len(self.history) - UNDO_STRIDE)
        replay(saved, self.history[start:end])
        self.checkpoint = end, saved
        self.game = deepcopy(saved, {id(saved.setup): saved.setup})  # all but the set-up
        replay(self.game, self.history[end:])
        return undone

    def fresh_game(self, player: str) -> Game[Any]:
        return type(self.game)(self.game.setup, self.game.seed, player)

    def is_move(self, line: str) -> bool:
        """Whether a line is the name of a legal move."""
        return fold(line) in self.game.moves()

    def report(self, reply: Reply) -> Json:
        """What a bot is told."""
        game = self.game
        report: Json = {
            "game": game.name,
            "rules": game.rules,
            "seed": game.seed,
            "turn": self.turn,
            "say": [*reply.say, *(game.debrief() if game.outcome else ())],
            "refused": reply.kind is Kind.REFUSED,
            "moves": [] if self.outcome else game.moves(),
            "score": game.score,
            "outcome": self.outcome and self.outcome.value,
            "state": game.state(),
        }
        if hint := reply.hint:
            report["hint"] = {"move": hint.move, "why": hint.why}
            if hint.move and hint.chances:
                report["hint"] |= {"chance": hint.chances[hint.move], "chances": hint.chances}
        return report

    def entry(self) -> Json:
        """What the log keeps."""
        game = self.game
        extras = {
            "level": game.level,
            "name": game.player,
            "undos": self.undos,
            "hints": self.hints,
        }
        return {
            "moves": [move for moves in self.history for move in moves],
            "score": game.score,
            "game": game.name,
            "rules": game.rules,
            "seed": game.seed,
            "outcome": (self.outcome or Outcome.QUIT).value,
        } | {key: value for key, value in extras.items() if value}


def replay(game: Game[Any], history: Sequence[tuple[str, ...]]) -> None:
    for moves in history:
        for move in moves:
            game.answer(fold(move))

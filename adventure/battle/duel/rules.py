"""The classic battle: meet a random enemy and fight to the death, or heal."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from adventure.battle.duel.notices import doubts
from adventure.battle.fighters import HERO, Fighter, Roster, Round, as_data, fight, round_lines
from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Outcome, Rules, refuse
from adventure.dice.stream import Bookmark, first_bookmark, redrawn_bookmark

SPELLINGS = {"1": "battle", "battle": "battle", "2": "heal", "heal": "heal"}
LINES_A_ROUND = 4
NO_SUCH_ACTION = "No such action"
HEALED = "The player takes rest under a healing fountain. Hp restored!"


class Career(NamedTuple):
    """The state of a game, between two fights."""

    hero_name: str
    hp: int
    dice: Bookmark
    score: int = 0
    outcome: Outcome | None = None


class Duel(Rules[Career]):
    game = "battle"
    asks_name = is_exercise = True

    def __init__(self, roster: Roster) -> None:
        self.roster = roster

    def start(self, seed: str, player: str) -> Career:
        return Career(player or HERO.name, self.roster.hero.hp, first_bookmark(seed))

    def moves(self, state: Career) -> list[str]:
        return ["battle", "heal"]

    def interpret(self, state: Career, command: str) -> Meaning:
        return Moves((SPELLINGS[command],)) if command in SPELLINGS else refuse(NO_SUCH_ACTION)

    def execute(self, state: Career, move: str) -> tuple[Career, Sequence[Line]]:
        if move == "heal":
            return state._replace(hp=self.roster.hero.hp), [Line(HEALED, "gain")]
        dice, hero = state.dice.open(), self.hero(state)._replace(hp=state.hp)
        enemy = dice.choice(self.roster.enemies)
        say = Commentary(hero, enemy, list(fight(hero, enemy, dice)))
        hp, _ = say.hp_left()
        state = state._replace(hp=hp, dice=dice.bookmark())
        return state._replace(score=state.score + 1) if hp else state._replace(outcome="died"), say

    def hero(self, state: Career) -> Fighter:
        """At full hp."""
        return self.roster.hero._replace(name=state.hero_name)

    def redraw(self, state: Career, seed: str) -> Career:
        return state._replace(dice=redrawn_bookmark(seed))

    def facts(self, state: Career) -> Json:
        return {"name": state.hero_name, "hp": state.hp, "max_hp": self.roster.hero.hp}

    def warnings(self) -> list[str]:
        return doubts(self.roster)

    def help(self, state: Career) -> list[Line]:
        return as_lines(
            [
                "1 (battle) fights a random enemy to the death. Each one slain scores 1.",
                "2 (heal) restores your hp. Wounds carry over from fight to fight.",
                "A blow does the attack roll minus the defense roll, and never less than 0.",
            ]
        )

    def describe(self) -> Json:
        return {"rules": self.name, **as_data(self.roster)}


def encounter_line(name: str, enemy: str) -> Line:
    return Line(f"{name} encounters a random {enemy}. Battle starts")


class Commentary(Sequence[Line]):
    """The lines of a fight. There can be millions, so each is written only when it is read."""

    def __init__(self, hero: Fighter, enemy: Fighter, rounds: list[Round]) -> None:
        self.hero, self.enemy, self.rounds = hero, enemy, rounds

    def before_round(self, number: int) -> "Commentary":
        return Commentary(self.hero, self.enemy, self.rounds[:number])

    def hp_left(self) -> tuple[int, int]:
        """The hero's and the enemy's."""
        if not self.rounds:
            return self.hero.hp, self.enemy.hp
        return max(0, self.rounds[-1].hp), max(0, self.rounds[-1].enemy_hp)

    def lines_of(self, round: Round) -> list[Line]:
        return round_lines(self.hero.name, self.enemy.name, round)

    def __len__(self) -> int:
        if not self.rounds:
            return 1
        return 1 + LINES_A_ROUND * (len(self.rounds) - 1) + len(self.lines_of(self.rounds[-1]))

    def __iter__(self) -> Iterator[Line]:
        yield self[0]
        for round in self.rounds:
            yield from self.lines_of(round)

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self))[index]  # This turns -1, or a slice, into places from the start.
        if isinstance(place, range):
            return [self[line] for line in place]
        if not place:
            return encounter_line(self.hero.name, self.enemy.name)
        round, line = divmod(place - 1, LINES_A_ROUND)
        return self.lines_of(self.rounds[round])[line]

"""The rules of the classic battle. There are two moves: fight a random enemy to the death, or heal.

A whole fight is one move, since the player has nothing to choose while it lasts.
"""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.battle.duel.commentary import Commentary
from adventure.battle.duel.notices import doubts
from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Outcome, Rules, refuse
from adventure.dice.stream import Bookmark, first_bookmark, redrawn_bookmark
from adventure.fights.fighters import HERO, Fighter, Roster, as_data, fight

SPELLINGS = {"1": "battle", "battle": "battle", "2": "heal", "heal": "heal"}
NO_SUCH_ACTION = "No such action"
HEALED = "The player takes rest under a healing fountain. Hp restored!"
HELP = [
    "1 (battle) fights a random enemy to the death. Each one slain scores 1.",
    "2 (heal) restores your hp. Wounds carry over from fight to fight.",
    "A blow does the attack roll minus the defense roll, and never less than 0.",
]


class DuelState(NamedTuple):
    """The state of a game, between two fights."""

    hero_name: str
    hp: int
    dice: Bookmark  # This marks how far the game has got in its stream of random numbers.
    score: int = 0
    outcome: Outcome | None = None


class Duel(Rules[DuelState]):
    game = "battle"
    asks_name = True
    is_exercise = True

    def __init__(self, roster: Roster) -> None:
        self.roster = roster

    def start(self, seed: str, player: str) -> DuelState:
        return DuelState(player or HERO.name, self.roster.hero.hp, first_bookmark(seed))

    def moves(self, state: DuelState) -> list[str]:
        return ["battle", "heal"]

    def interpret(self, state: DuelState, command: str) -> Meaning:
        return Moves((SPELLINGS[command],)) if command in SPELLINGS else refuse(NO_SUCH_ACTION)

    def execute(self, state: DuelState, move: str) -> tuple[DuelState, Sequence[Line]]:
        if move == "heal":
            return state._replace(hp=self.roster.hero.hp), [Line(HEALED, "gain")]
        dice = state.dice.open()
        hero = self.hero(state)._replace(hp=state.hp)
        enemy = dice.choice(self.roster.enemies)
        commentary = Commentary(hero, enemy, list(fight(hero, enemy, dice)))
        hp, _ = commentary.hp_left()
        state = state._replace(hp=hp, dice=dice.bookmark())
        if hp == 0:
            return state._replace(outcome="died"), commentary
        return state._replace(score=state.score + 1), commentary

    def hero(self, state: DuelState) -> Fighter:
        """The hero with the player's name, at full hp."""
        return self.roster.hero._replace(name=state.hero_name)

    def redraw(self, state: DuelState, seed: str) -> DuelState:
        return state._replace(dice=redrawn_bookmark(seed))

    def facts(self, state: DuelState) -> Json:
        return {"name": state.hero_name, "hp": state.hp, "max_hp": self.roster.hero.hp}

    def warnings(self) -> list[str]:
        return doubts(self.roster)

    def help(self, state: DuelState) -> list[Line]:
        return as_lines(HELP)

    def describe(self) -> Json:
        enemies = [as_data(enemy) for enemy in self.roster.enemies]
        return {"rules": self.name, "hero": as_data(self.roster.hero), "enemies": enemies}

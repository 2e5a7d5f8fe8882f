"""The classic battle: meet a random enemy and fight to the death, or heal."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from adventure.battle.fighters import HERO, Fighter, Round, as_data, fight, round_lines
from adventure.dice import Dice
from adventure.errors import Problem
from adventure.game import Game, Hint, Json, Kind, Outcome, Reply, refuse
from adventure.text import percent

SPELLINGS = {"1": "battle", "battle": "battle", "2": "heal", "heal": "heal"}
LINES_A_ROUND = 4
NO_SUCH_ACTION = "No such action"
HEALED = "The player takes rest under a healing fountain. Hp restored!"
AFTER_BATTLE, AFTER_HEAL = "Press enter to return home", "Press any key to return home"


class Roster(NamedTuple):
    hero: Fighter
    enemies: tuple[Fighter, ...]


def menu_lines(name: str, hp: int) -> list[str]:
    return [f"{name} currently has {hp} hp", "", "1 : Go to Battle", "2 : Heal"]


def encounter_line(name: str, enemy: str) -> str:
    return f"{name} encounters a random {enemy}. Battle starts"


class Commentary(Sequence[str]):
    """The lines of a fight, written only as they are read: there can be millions."""

    def __init__(self, name: str, enemy: str, rounds: list[Round]) -> None:
        self.name, self.enemy, self.rounds = name, enemy, rounds

    def __len__(self) -> int:
        last = round_lines(self.name, self.enemy, self.rounds[-1])
        return 1 + LINES_A_ROUND * (len(self.rounds) - 1) + len(last)

    def __iter__(self) -> Iterator[str]:
        yield encounter_line(self.name, self.enemy)
        for round in self.rounds:
            yield from round_lines(self.name, self.enemy, round)

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self))[index]
        if isinstance(place, range):
            return [self[line] for line in place]
        if not place:
            return encounter_line(self.name, self.enemy)
        round, line = divmod(place - 1, LINES_A_ROUND)
        return round_lines(self.name, self.enemy, self.rounds[round])[line]


class Battle(Game[Roster]):
    name = "battle"
    view = "adventure.battle.view.BattleView"
    paced_lines = LINES_A_ROUND
    prompt = "What to do next > "
    name_prompt = "What is the player name: "

    def begin(self) -> None:
        self.dice = Dice(self.seed)
        self.hero = self.setup.hero._replace(name=self.player or HERO.name)
        self.hp = self.hero.hp
        self.last_fight: tuple[Fighter, list[Round]] | None = None

    def answer(self, command: str) -> Reply:
        match SPELLINGS.get(command):
            case "battle":
                return self.battle()
            case "heal":
                self.hp = self.hero.hp
                return Reply(Kind.MOVE, [HEALED], ("heal",), AFTER_HEAL)
        return refuse(NO_SUCH_ACTION)

    def battle(self) -> Reply:
        name, enemy = self.hero.name, self.dice.choice(self.setup.enemies)
        rounds = list(fight(self.hero._replace(hp=self.hp), enemy, self.dice))
        self.hp, self.last_fight = max(0, rounds[-1].hp), (enemy, rounds)
        say = Commentary(name, enemy.name, rounds)
        if not self.hp:
            self.outcome = Outcome.DIED
            return Reply(Kind.MOVE, say, ("battle",))
        self.score += 1
        return Reply(Kind.MOVE, say, ("battle",), AFTER_BATTLE)

    def moves(self) -> list[str]:
        return ["battle", "heal"]

    def state(self) -> Json:
        return {"name": self.hero.name, "hp": self.hp, "max_hp": self.hero.hp}

    def help(self) -> list[str]:
        return [
            "1 (battle) fights a random enemy to the death. Each one slain scores 1.",
            "2 (heal) restores your hp. Wounds carry over from fight to fight.",
            "A blow does the attack roll minus the defense roll, and never less than 0.",
        ]

    def hint(self) -> Hint:
        from adventure.battle.odds import forecasts

        enemies, wounded = self.setup.enemies, self.hp < self.hero.hp
        move = "heal" if wounded else "battle"
        try:
            risks = [f.loss for f in forecasts(self.hero._replace(hp=self.hp), enemies)]
        except Problem:
            return Hint(move, "These fights are too large for exact odds. Healing never hurts.")
        worst, enemy = max(zip(risks, (enemy.name for enemy in enemies), strict=True))
        why = f"Fighting now, at {self.hp} hp, risks death: {percent(sum(risks) / len(risks))}"
        if worst and len(enemies) > 1:
            why += f" ({percent(worst)} if you meet {enemy})"
        return Hint(
            move, f"{why}. {'Heal first: it is free.' if wounded else 'You are at full hp.'}"
        )

    def plain(self, reply: Reply) -> tuple[Sequence[str], Sequence[str]]:
        return (), () if self.outcome else menu_lines(self.hero.name, self.hp)

    def describe(self) -> Json:
        return {"rules": self.rules, **as_data(self.setup)}

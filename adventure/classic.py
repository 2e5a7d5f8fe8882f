"""Answers to the course's three exercises: the battle, the lab's grid and the house.

A student can put their own function in the place of any one, as in `classic.get_damage = mine`.
So the names are those that the exercises ask for, and the state is in this module's variables.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from adventure.battle.duel import rules as duel
from adventure.battle.duel.plain import PAUSES, DuelPlain, menu_lines
from adventure.core.lines import texts
from adventure.core.text import fold, harmless, quoted
from adventure.dice import Dice, parse
from adventure.fights import fighters
from adventure.fights.limits import check_fights
from adventure.grid.variants import STOCKS
from adventure.house.load.worldfile import load_world
from adventure.house.narration import deeds, places
from adventure.house.parser.words import heading
from adventure.house.tour import TOUR
from adventure.terminal.streams import has_keyboard

Fighter = dict[str, Any]
WAYS = ("north", "east", "south", "west", "up", "down")

_dice = Dice()


def _say(*lines: str) -> None:
    for line in lines:
        print(harmless(line))


# Dice


def seed(text: str | int) -> None:
    """Make the rolls repeatable."""
    global _dice
    _dice = Dice(text)


def get_roll(rollstring: str) -> int:
    return parse(str(rollstring)).roll(_dice)


def get_damage(attack: str | int, defense: str | int) -> int:
    """The damage of one blow, from two roll strings or two numbers already rolled."""
    if isinstance(attack, str):
        attack = get_roll(attack)
    if isinstance(defense, str):
        defense = get_roll(defense)
    return fighters.damage(attack, defense)


# The lab's grid

EMPTY = "e"
TREASURE = "t"
MONSTER = "m"
VENOM = "v"
SWORD = "s"
POTION = "p"
NROWS_IN_GRID = STOCKS["lab"].height
NCOLS_IN_GRID = STOCKS["lab"].width
whatToAddInGrid = tuple(STOCKS["lab"].things.lower())


def findEmptyCell(aGrid: Sequence[Sequence[str]], nRows: int, nCols: int) -> tuple[int, int]:
    """The row and the column of a random cell that holds EMPTY."""
    every_cell = product(range(nRows), range(nCols))
    cells = [(row, col) for row, col in every_cell if aGrid[row][col] == EMPTY]
    if not cells:
        raise ValueError(f"The grid has no empty cell, which would be {EMPTY!r}.")
    return _dice.choice(cells)


# Battle


def _as_dict(fighter: fighters.Fighter) -> Fighter:
    name, attack, defense, hp = fighter
    return {"name": name, "attack": attack.text, "defense": defense.text, "maxhp": hp, "curhp": hp}


def _from_dict(data: Fighter) -> fighters.Fighter:
    return fighters.fighter(data["name"], str(data["attack"]), str(data["defense"]), data["curhp"])


player = _as_dict(fighters.HERO)
enemies = [_as_dict(enemy) for enemy in fighters.ENEMIES]


def do_battle(player: Fighter, enemy: Fighter) -> bool:
    """Print the encounter and the rounds, and update both curhp. Returns whether the enemy died.

    As in the course's starter code, the ending is left to the caller.
    """
    hero = _from_dict(player)
    foe = _from_dict(enemy)
    if hero.hp > 0 and foe.hp > 0:
        check_fights(hero, [foe])
    _say(fighters.encounter_line(hero.name, foe.name).text)
    while player["curhp"] > 0 and enemy["curhp"] > 0:
        dealt = get_damage(hero.attack.text, foe.defense.text)
        enemy["curhp"] -= dealt
        taken = get_damage(foe.attack.text, hero.defense.text) if enemy["curhp"] > 0 else 0
        player["curhp"] -= taken
        this_round = fighters.Round(dealt, taken, player["curhp"], enemy["curhp"])
        lines = fighters.round_lines(hero.name, foe.name, this_round)
        _say(*(line.text for line in lines if line.kind in ("blow", "tally")))
    return bool(enemy["curhp"] <= 0)


def _ask(prompt: str) -> str:
    try:
        return input(prompt)
    except EOFError:
        print()
        return "quit"


def _next_command() -> str:
    """As in the game, a script's blank lines and comments are skipped."""
    command = fold(_ask(DuelPlain.prompt))
    while not has_keyboard() and (command == "" or command.startswith("#")):
        command = fold(_ask(""))
    return command


def _pause(text: str) -> None:
    """As in the game, a pause reads nothing from a script."""
    _say(text)
    if has_keyboard():
        _ask("")


def main_menu_goto_battle() -> bool:
    """Fight a random enemy. Returns whether the player survived."""
    enemy = _dice.choice(enemies)
    if won := do_battle(player, enemy):
        enemy["curhp"] = enemy["maxhp"]
        _say(fighters.victory_line(enemy["name"]).text)
        _pause(PAUSES["battle"])
    else:
        oh_no, _ = fighters.death_lines(player["name"])
        _say(oh_no.text)
    return won


def main_menu_heal() -> None:
    player["curhp"] = player["maxhp"]
    _say(duel.HEALED)
    _pause(PAUSES["heal"])


def main_menu() -> None:
    """Play until the player dies or quits, or the input ends."""
    while player["curhp"] > 0:
        _say(*menu_lines(player["name"], player["curhp"]))
        command = _next_command()
        match duel.SPELLINGS.get(command, command):
            case "battle":
                if not main_menu_goto_battle():
                    _, player_is_dead = fighters.death_lines(player["name"])
                    _say(player_is_dead.text)
            case "heal":
                main_menu_heal()
            case "quit":
                return
            case "":
                continue
            case _:
                _say(duel.NO_SUCH_ACTION)


# House


@dataclass
class Room:
    name: str
    north: str | None = None
    east: str | None = None
    south: str | None = None
    west: str | None = None
    up: str | None = None
    down: str | None = None

    def displayRoom(self) -> None:
        _say(*texts(places.name_and_exits(self.name, {way: getattr(self, way) for way in WAYS})))


floorPlan: list[Room] = []
current: Room | None = None


def createRoom(data: Sequence[Any]) -> Room:
    """From a name and six neighbours."""
    return Room(*data)


def getRoom(name: str) -> Room:
    for room in floorPlan:
        if fold(room.name) == fold(name):
            return room
    raise KeyError(f"There is no room called {quoted(name)}. Has loadMap() been called?")


def loadMap() -> None:
    global current
    floorPlan[:] = [
        Room(room.name, **{way: exit.to for way, exit in room.exits.items()})
        for room in load_world("house").rooms.values()
    ]
    current = floorPlan[0]


def displayAllRooms() -> None:
    for room in floorPlan:
        room.displayRoom()


def _here() -> Room:
    if current is None:
        raise RuntimeError("The player is nowhere yet. Call loadMap() first.")
    return current


def look() -> None:
    _say(places.here_line(_here().name).text)


def move(direction: str) -> Room:
    global current
    way = heading(fold(direction))
    if way in WAYS and (name := getattr(_here(), way)):
        current = getRoom(name)
        _say(places.arrival_line(current.name).text)
    else:
        _say(deeds.NO_WAY)
    return _here()


def main() -> None:
    """Show every room, and then take the tour of the house that the exercise sets."""
    loadMap()
    displayAllRooms()
    for command in TOUR.split():
        if command == "look":
            look()
        else:
            move(command)

"""Which of a world's actions can be taken in a position, which holds all that changes in a game.

A *built-in* move is one that every world has, such as "north" or "take lamp". An author's rule can
take the place of one, or bring a new move of its own, such as "ring bell".

`successors` gives all that the player can do, and `due` what then happens by itself. The game, the
bots, the hints and the checker all go by these, so they cannot disagree.
"""

from collections.abc import Iterable, Sequence
from typing import cast

from adventure.core.rules import Outcome
from adventure.house.engine.action import Action, rule_action
from adventure.house.engine.built_in import WAIT, built_in_actions, putting, thing_actions
from adventure.house.engine.combat import can_end, fighters
from adventure.house.engine.events import Event, events_of
from adventure.house.engine.reach import in_sight, is_dark, items_in, with_contents
from adventure.house.engine.rulebook import Phrases, Rulebook, lets_time_pass
from adventure.house.engine.variables import Position, Variables
from adventure.house.facts import ENDING, HP, IN_HAND
from adventure.house.world import World


class Machine:
    def __init__(self, world: World, phrases: Phrases) -> None:
        self.world = world
        self.variables = Variables(world)
        self.rules = Rulebook(self.variables, phrases)
        self.start = Position(world.start)

        # These actions belong to no one room. Walks, takes and drops do, and are made as needed.
        self.rule_actions = [rule_action(world, rule) for rule in world.rules]
        self.events = events_of(world)
        self.thing_actions = thing_actions(world)
        event_actions = [action for event in self.events for action in event]
        self.actions_anywhere = [*self.rule_actions, *event_actions, *self.thing_actions.values()]

        self.moves_with: dict[str, list[str]] = {}  # A box has "open box" and "close box".
        for move, action in self.thing_actions.items():
            self.moves_with.setdefault(action.thing, []).append(move)

    # What the player can do

    def successors(self, position: Position, built_in_moves: Iterable[str]) -> dict[str, Action]:
        """Those of the given moves that can be made, and the rules' moves, each with its action."""
        found = {}
        for move in built_in_moves:
            if action := self.action_for(position, move):
                found[move] = action
        listed = {action.rule.number for action in found.values() if action.rule}
        for number, command in self.rules.commands(position).items():
            # A rule that has taken the place of "north" is not listed again as "go north".
            is_a_repeat = number in listed and self.rules.has_no_words_of_its_own(command)
            if not is_a_repeat:
                found[command] = self.rule_actions[number]
        return found

    def action_for(self, position: Position, move: str) -> Action | None:
        """What a move does here, or None if it cannot be made."""
        rule = self.rules.for_move(position, move)
        return self.rule_actions[rule.number] if rule else self.built_in_action(position, move)

    def recorded_action(self, position: Position, move: str) -> Action | None:
        """What a move in a record does. The parser is not asked, so every release agrees on it."""
        rule = self.rules.with_phrase(position, move)
        return self.rule_actions[rule.number] if rule else self.built_in_action(position, move)

    def is_a_wait(self, action: Action) -> bool:
        return lets_time_pass(self.world, action.rule.on if action.rule else [action.move])

    def is_always_a_move(self, action: Action) -> bool:
        """Built-in actions, rolls and waits always count. Other rules must change something."""
        return not action.rule or action.has_dice or self.is_a_wait(action)

    # What then happens by itself

    def due(self, position: Position, event: Event) -> Action | None:
        """What an event does in this position, if anything."""
        for action in event:
            if self.variables.hold(position, action.needs):
                return action
        return None

    def ending(self, position: Position) -> Outcome | None:
        """The end that a rule, an event or a fight has made."""
        return cast(Outcome, self.variables.value(position, ENDING)) or None

    def outcome(self, position: Position) -> Outcome | None:
        """How the game stands, once a move and its events are over."""
        if ending := self.ending(position):
            return ending
        if self.world.player and self.variables.count(position, HP) == 0:
            return "died"
        if self.world.goal and self.variables.hold(position, self.world.goal_facts):
            return "won"
        return None

    # Built-in moves

    def built_in_moves(self, position: Position, visible: Sequence[str]) -> list[str]:
        """The built-in moves that are worth trying here, where these items are in sight."""
        world = self.world
        held = sorted(items_in(self.variables, position, IN_HAND))
        moves = list(world.rooms[position.room].exits)
        moves += [f"take {item}" for item in visible]
        moves += [f"drop {item}" for item in held]
        for thing in [*held, *visible]:
            moves += self.moves_with.get(thing, ())
            if thing in world.containers:
                moves += [putting(world, item, thing) for item in held if item != thing]
        return [*moves, WAIT.move] if world.has_time else moves

    def possible_actions(self, room: str, move: str) -> list[Action]:
        """The actions that a built-in move can be in a room. Their needs decide between them."""
        if move in self.thing_actions:
            return [self.thing_actions[move]]
        return built_in_actions(self.world, room, move)

    def built_in_action(self, position: Position, move: str) -> Action | None:
        """What the move does here if no rule steps in, or None if it cannot be made."""
        for action in self.possible_actions(position.room, move):
            if action.needs_light and is_dark(self.variables, position):
                continue
            if not self.variables.hold(position, action.needs):
                continue
            if not action.thing or self.can_be_done_to_thing(position, action):
                return action
        return None

    def can_be_done_to_thing(self, position: Position, action: Action) -> bool:
        variables = self.variables
        within_reach = items_in(variables, position, IN_HAND) + in_sight(variables, position)
        if action.thing not in within_reach:
            return False
        if action.is_fight:
            return can_end(*fighters(variables, position, action.thing))
        # Nothing can be put inside itself, even by way of something else.
        put_away = [effect.item for effect in action.effects if effect.holder]
        return action.thing not in with_contents(variables, position, put_away)

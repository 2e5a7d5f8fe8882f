"""An action: the facts that it needs, and the facts that it makes so.

Every change in a game is made by an action. "take lamp" needs the fact that the lamp is here, and
its effect is the fact that the lamp is in hand. An author's rule becomes an action too.
"""

from typing import NamedTuple

from adventure.house import facts
from adventure.house.facts import ENDING, FALLS, IN_HAND, Fact, Facts
from adventure.house.world import Rule, World


class Action(NamedTuple):
    needs: Facts
    effects: Facts
    move: str = ""  # How a built-in action is spelt, such as "take lamp".
    rule: Rule | None = None  # The rule or the event that it was made from, if any.
    needs_light: bool = False
    thing: str = ""  # This item has to be within reach.
    is_fight: bool = False

    # The effects that luck may give it in place of its usual ones: when a rule's chance fails, when
    # a fight is lost, or for each other room that someone may wander to.
    instead: tuple[Facts, ...] = ()

    @property
    def name(self) -> int | str:
        """What tells it from other actions: its rule's number, or else its move."""
        return self.rule.number if self.rule else self.move

    @property
    def possible_effects(self) -> Facts:
        others = [effect for effects in self.instead for effect in effects]
        return (*self.effects, *others)

    @property
    def has_dice(self) -> bool:
        return bool(self.instead) or any(effect.has_dice for effect in self.effects)


def rule_action(world: World, rule: Rule) -> Action:
    """A rule needs its "if" (called `when` here, as Python has taken "if") and does its "then"."""
    # A rule that happens only once gets a flag of its own. It needs the flag unset, and sets it.
    once_flags = (facts.happened(rule.number),) if rule.once else ()
    needs = rule.when + facts.opposites(once_flags)
    effects = with_implied(world, rule.then + once_flags + ending(rule.end))
    if not rule.chance:
        return Action(needs, effects, rule=rule)
    bad_luck: Facts = ()
    if rule.failure:
        bad_luck = rule.failure.then + once_flags + ending(rule.failure.end)
    return Action(needs, effects, rule=rule, instead=(with_implied(world, bad_luck),))


def ending(end: str | None) -> Facts:
    """The effect that ends the game, if there is an end."""
    return (Fact(ENDING, end),) if end else ()


def with_implied(world: World, effects: Facts) -> Facts:
    """Follow each effect with those that an author should not have to write."""
    result: list[Fact] = []
    for effect in effects:
        result += [effect, *implied_by(world, effect)]
    return tuple(result)


def implied_by(world: World, effect: Fact) -> list[Fact]:
    name = item_concerned(world, effect)
    if name not in world.items:
        return []
    item = world.items[name]
    leaves_the_hands = effect.item and (effect.negated or effect.value != IN_HAND)
    if item.wearable and leaves_the_hands:  # A coat that is dropped is no longer worn.
        return [facts.is_worn(name).opposite()]
    if effect == facts.is_worn(name):  # What is worn is carried.
        return [facts.carried(name)]
    if effect == facts.is_dead(name):  # An enemy leaves the game, and drops what they had.
        loot = [Fact(thing, FALLS) for thing in item.contains or ()]
        return [out_of_play(name), *loot]
    return []


def item_concerned(world: World, effect: Fact) -> str | None:
    """Both "coat in Hall" and "coat worn" are about the coat. "bell rung" may be about no item."""
    return effect.item or world.flag_owners.get(effect)


def out_of_play(item: str) -> Fact:
    """This is the effect that an author writes as "not lamp", which puts the lamp nowhere."""
    return facts.carried(item).opposite()

"""Why a fact can never come about, in the words of the world's author.

It starts from a fact that is out of reach, and follows the chain of causes:
"the gem is in the Den; the Den needs the key, which is in the Loft; no way leads to the Loft".

`reached` holds every fact that can ever come about. It is a hopeful estimate, so it may hold more.
"""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from adventure.house.facts import HERE, IN_HAND, PLAYER, Fact, Facts, carried, player_in
from adventure.house.names import the
from adventure.house.solver.graphs import reachable_from
from adventure.house.solver.inferences import LIGHT, positive, signs_towards, to_reach_into
from adventure.house.world import Item, Rule, World

MAX_CAUSES = 12  # A chain of causes is cut off at this length.


class Cause(NamedTuple):
    """Why a fact never comes about."""

    text: str
    blames: Fact | None = None  # This fact never comes about either, and is the next to explain.


def why_never_met(world: World, facts: Facts, reached: Container[Fact]) -> str:
    """The chain of causes for one of these facts. It is empty if they can each be reached."""
    told: dict[Fact, str] = {}
    fact = lacking(facts, reached)
    while fact and fact not in told and len(told) < MAX_CAUSES:
        cause = cause_of(world, fact, reached)
        told[fact] = cause.text
        fact = cause.blames
    return "; ".join(dict.fromkeys(told.values()))  # A text that comes twice is told once.


def lacking(facts: Facts, reached: Container[Fact]) -> Fact | None:
    return next((fact for fact in positive(facts) if fact not in reached), None)


def cause_of(world: World, fact: Fact, reached: Container[Fact]) -> Cause:
    if fact.value in world.rooms and player_in(fact.value) not in reached:
        return no_way_to(world, fact.value, reached)
    if fact.counter:
        return counter_cause(world, fact, reached)
    if fact.item:
        item = world.items[fact.item]
        cause = out_of_reach(world, item, reached) or rule_cause(world, fact, reached)
        cause = cause or cannot_be_taken(world, item, reached)
    else:
        cause = flag_cause(world, fact, reached) or rule_cause(world, fact, reached)
    return cause or Cause(f"the rules keep {worded(fact)} from the player")


def counter_cause(world: World, fact: Fact, reached: Container[Fact]) -> Cause:
    most = world.counters[fact.counter].max
    if not signs_towards(fact, most):
        return Cause(f"{worded(fact)} can never hold, as that counter goes only from 0 to {most:,}")
    return rule_cause(world, fact, reached) or Cause(f"nothing ever makes {worded(fact)} so")


def flag_cause(world: World, fact: Fact, reached: Container[Fact]) -> Cause | None:
    """A flag such as "chest open" needs the chest, and its key if it has one."""
    if fact not in world.flag_owners:
        return None
    owner = world.items[world.flag_owners[fact]]
    key = (carried(owner.key),) if owner.key else ()
    need = lacking((Fact(owner.name, HERE), *key), reached)
    return Cause(f"{worded(fact)} needs {worded(need)}", need) if need else None


def rule_cause(world: World, fact: Fact, reached: Container[Fact]) -> Cause | None:
    """If some rule would bring the fact about, that rule must be what never applies."""
    for rule in world.rules_and_events:
        if any(is_towards(world, effect, fact) for effect in positive(rule.possible_effects)):
            return only_from(rule, worded(fact), reached)
    return None


def cannot_be_taken(world: World, item: Item, reached: Container[Fact]) -> Cause | None:
    if item.fixed:
        return Cause(f"{the(item.name)} is fixed, so it cannot be taken")
    if not item.room or world.rooms[item.room].dark is None or LIGHT in reached:
        return None
    text = f"{the(item.name)} is in {the(item.room)}, which is dark"
    return (
        Cause(text, carried(world.lights[0])) if world.lights else Cause(f"{text}, with no light")
    )


def out_of_reach(world: World, item: Item, reached: Container[Fact]) -> Cause | None:
    """Why the player cannot get to where an item starts, if that is so."""
    if item.room and player_in(item.room) not in reached:
        return Cause(f"{the(item.name)} is in {the(item.room)}", player_in(item.room))
    if not item.holder:
        return None
    holder = world.items[item.holder]
    preposition = "with" if holder.person else holder.preposition
    text = f"{the(item.name)} is {preposition} {world.called(holder.name)}"
    if holder.person and holder.name not in world.enemies:
        return Cause(f"{text}, and no rule hands it over")
    need = lacking(to_reach_into(holder), reached)
    return Cause(text, need) if need else None


def is_towards(world: World, effect: Fact, fact: Fact) -> bool:
    """Whether an effect might help to make a fact hold. "coins - 1" does not help "coins >= 3"."""
    if effect.variable != fact.variable:
        return False
    return not fact.counter or effect.sign in signs_towards(fact, world.counters[fact.counter].max)


def only_from(rule: Rule, what: str, reached: Container[Fact]) -> Cause:
    text = f"{what} comes only from {rule.label[:1].lower()}{rule.label[1:]}"
    if need := lacking(rule.when, reached):
        return Cause(f"{text}, which needs {worded(need)}", need)
    return Cause(f"{text}, which never applies")


def no_way_to(world: World, goal: str, reached: Container[Fact]) -> Cause:
    """Go backwards from a room, to an exit that starts within reach."""
    ways_in: dict[str, list[tuple[str, Facts]]] = defaultdict(list)
    for room, _, exit in world.exits():
        ways_in[exit.to].append((room, exit.needs))
    seen = reachable_from([goal], lambda target: (room for room, _ in ways_in[target]))
    for target in seen:
        for room, needs in ways_in[target]:
            if player_in(room) in reached:
                beyond = f"{the(goal)} lies beyond {the(target)}, and " if target != goal else ""
                text, blames = barred_by(world, needs, reached)
                return Cause(f"{beyond}{the(target)} {text}", blames)
    for rule in world.rules_and_events:
        if any(fact.variable == PLAYER and fact.value in seen for fact in rule.possible_effects):
            return only_from(rule, f"the way to {the(goal)}", reached)
    return Cause(f"no way leads to {the(goal)}")


def barred_by(world: World, needs: Facts, reached: Container[Fact]) -> Cause:
    """Why an exit with these needs is never passed."""
    if not needs:
        return Cause("is kept from the player by a rule")
    fact = lacking(needs, reached)
    if not fact:
        things = " and ".join(map(worded, needs))
        return Cause(f"needs {things}, which the player can never have at its door")
    home = world.items[fact.item].room if fact.value == IN_HAND else ""
    if home and player_in(home) not in reached:
        return Cause(f"needs {worded(fact)}, which is in {the(home)}", player_in(home))
    return Cause(f"needs {worded(fact)}", fact)


def worded(fact: Fact) -> str:
    return the(fact.item) if fact == carried(fact.item) else f'"{fact.text()}"'

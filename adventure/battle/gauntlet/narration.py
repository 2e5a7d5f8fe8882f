"""Telling what a move did, from the run before it and the run after it."""

from adventure.battle.gauntlet import words
from adventure.battle.gauntlet.catalogue import Effect
from adventure.battle.gauntlet.fight import BLOWS, Arena, Fight, amount, coming_action, end_round
from adventure.battle.gauntlet.run import Run
from adventure.core.lines import Line


def describe_move(before: Run, move: str, after: Run) -> list[Line]:
    """Say what the move itself did."""
    match move.split():
        case ["fight", name]:
            return [Line(f"You face the {words.titled(name)}. {after.arena.enemy.about}")]
        case ["rest"] if after.hp == before.hp:
            return [Line("You walk on.")]
        case ["rest"]:
            return [Line(f"You rest, and heal {after.hp - before.hp}.", "gain")]
        case ["take" | "upgrade", name, *_]:
            piece = next(one for one in after.hero.belongings if one.name == name)
            return [Line(f"You now have the {words.gear_name(piece)}.", "gain")]
        case ["end"]:
            is_hurt = after.fight.hp < before.fight.hp
            told = enemy_turn(before.arena, before.fight)
            return [Line(told, "danger" if is_hurt else "text")]
        case ["reroll", die]:
            # Only one die has changed, so the totals reveal it.
            new = sum(after.fight.dice) - sum(before.fight.dice) + int(die)
            return [Line(f"You roll the {die} again, and get a {new}.")]
    name, die = move.split()  # Any other move puts a die on a piece of gear, as "sword 4" does.
    changes = words.changes(before.fight, after.fight, int(die))
    return [Line(f"{name.title()} with a {die}: {changes}.")]


def enemy_turn(arena: Arena, fight: Fight) -> str:
    """What happens when the round is ended."""
    name, after = words.titled(arena.enemy.name), end_round(arena, fight)
    poisoning = f"Poison deals {fight.poison}. " if fight.poison else ""
    if after.enemy_hp <= 0:
        return poisoning.strip()
    action = coming_action(arena, fight)
    if not action:
        return f"{poisoning}{name} reels, and does nothing."
    # "unless" only says how the action could have been stopped, so it is left out.
    done = [worked_out(arena, fight, effect) for effect in action if effect.verb != "unless"]
    text = f"{poisoning}{name}: {words.action_text(tuple(done))}."
    if not any(effect.verb in BLOWS for effect in action):
        return text
    loss = fight.hp - after.hp
    return f"{text} You lose {loss} hp." if loss else f"{text} You block it all."


def worked_out(arena: Arena, fight: Fight, effect: Effect) -> Effect:
    """Replace an effect's formula by its value: "hit 2×last+4" may become "hit 10"."""
    return Effect(effect.verb, times=1, counter="", plus=amount(arena, fight, effect))


def milestone(before: Run, after: Run) -> list[Line]:
    """Announce an extra die, a boss's new traits, or the end of a fight."""
    if after.dice > before.dice:
        return [Line(f"From here on, you roll {after.dice} dice.", "gain")]
    if before.phase != "fight":
        return []
    old, new = before.arena.enemy, after.arena.enemy
    name = words.titled(old.name)
    if old != new:  # A boss gains traits at half of its hp.
        gained = [trait for trait in words.traits(new) if trait not in words.traits(old)]
        return [Line(f"The {name} is cornered! {'; '.join(gained).capitalize()}.", "danger")]
    if not after.fight.is_over:
        return []
    if after.outcome == "died":
        return [Line(f"The {name} has beaten you, at stop {after.stop}.", "danger")]
    healing = after.hp - after.fight.hp
    recovery = f" You heal {healing}." if healing else ""
    how = " to a clean kill" if after.fight.enemy_hp == 0 else ""  # Clean means not below 0.
    praise = " You have run the gauntlet!" if after.outcome == "won" else ""
    return [Line(f"The {name} falls{how}.{recovery}{praise}", "gain")]

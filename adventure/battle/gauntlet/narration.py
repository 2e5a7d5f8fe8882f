"""The messages after a move. They are worked out from the run before it and the run after it."""

from adventure.battle.gauntlet import results
from adventure.battle.gauntlet.effects import BLOWS, Effect, action_text
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.run import Run
from adventure.battle.gauntlet.words import trait_texts
from adventure.core.lines import Line


def move_line(before: Run, move: str, after: Run) -> Line:
    """Say what the move itself did."""
    match move.split():
        case ["fight", _]:
            return Line(f"You face the {after.fight.enemy.title}. {after.fight.enemy.about}")
        case ["rest"] if after.hp == before.hp:
            return Line("You walk on.")
        case ["rest"]:
            return Line(f"You rest, and heal {after.hp - before.hp}.", "gain")
        case ["take" | "upgrade", name, *_]:
            labels = {piece.name: piece.label for piece in after.hero.belongings}
            return Line(f"You now have the {labels[name]}.", "gain")
        case ["end"]:
            is_hurt = after.fight.hp < before.fight.hp
            return Line(enemy_turn(before.fight), "danger" if is_hurt else "text")
        case ["reroll", die]:
            # Only one die has changed, so the totals reveal it.
            new = sum(after.fight.dice) - sum(before.fight.dice) + int(die)
            return Line(f"You roll the {die} again, and get a {new}.")
        case _:  # Any other move puts a die on a piece of gear, as "sword 4" does.
            name, die = move.split()
            result = results.of_placing(before.fight, after.fight, int(die))
            return Line(f"{name.title()} with a {die}: {result}.")


def enemy_turn(fight: Fight) -> str:
    """Say what happens when the round is ended."""
    after = end_round(fight)
    action = fight.coming_action
    poisoning = f"Poison deals {fight.poison}. " if fight.poison else ""
    if after.enemy_hp <= 0:
        return poisoning.strip()
    if not action:
        return f"{poisoning}{fight.enemy.title} reels, and does nothing."
    # "unless" only says how the action could have been stopped, so it is left out.
    done = tuple(worked_out(fight, effect) for effect in action if effect.verb != "unless")
    text = f"{poisoning}{fight.enemy.title}: {action_text(done)}."
    if not any(effect.verb in BLOWS for effect in action):
        return text
    loss = fight.hp - after.hp
    return f"{text} You lose {loss} hp." if loss else f"{text} You block it all."


def worked_out(fight: Fight, effect: Effect) -> Effect:
    """Replace an effect's formula by its value: "hit 2×last+4" may become "hit 10"."""
    return Effect(effect.verb, times=1, counter="", plus=fight.amount(effect))


def news_lines(before: Run, after: Run) -> list[Line]:
    """Announce an extra die, a boss's new traits, or the end of a fight."""
    if after.roll_size > before.roll_size:
        return [Line(f"From here on, you roll {after.roll_size} dice.", "gain")]
    if before.phase != "fight":
        return []
    enemy = after.fight.enemy
    if enemy != before.fight.enemy:  # A boss has fallen to half hp, and has gained traits.
        old_traits = trait_texts(before.fight.enemy)
        gained = "; ".join(trait for trait in trait_texts(enemy) if trait not in old_traits)
        return [Line(f"The {enemy.title} is cornered! {gained.capitalize()}.", "danger")]
    if after.outcome == "died":
        return [Line(f"The {enemy.title} has beaten you, at stop {after.stop}.", "danger")]
    return [victory_line(after)] if after.fight.is_over else []


def victory_line(run: Run) -> Line:
    how = " to a clean kill" if run.fight.enemy_hp == 0 else ""
    text = f"The {run.fight.enemy.title} falls{how}."
    if run.hp > run.fight.hp:
        text += f" You heal {run.hp - run.fight.hp}."
    if run.outcome == "won":
        text += " You have run the gauntlet!"
    return Line(text, "gain")

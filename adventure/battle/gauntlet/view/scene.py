"""The gauntlet's whole scene: the way to the boss, then a page, and then the latest messages.

The page shows a *fork*, where the hero picks a road, a fight, or the *camp* that follows a win.
"""

from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import CLEAN_KILL, Fight
from adventure.battle.gauntlet.placing import place, placements
from adventure.battle.gauntlet.roads import BOSS_STOP
from adventure.battle.gauntlet.rules import ROUND_HELP, RUN_HELP, Gauntlet
from adventure.battle.gauntlet.run import Run
from adventure.battle.gauntlet.view import between, fightpage, parts
from adventure.core.scene import GAP, Choice, Map, Need, Part, Passage, Scene, Span
from adventure.core.views import HINT, Sight, in_tone, joined, messages

BEAT_SECONDS = 0.09
KEYS_HELP = (
    "A letter places the die that its row shows. To place another, or to reroll it, first press"
    " that die's number. You can also click dice, gear and roads."
)


def gauntlet_scene(sight: Sight[Gauntlet]) -> Scene:
    """The scene after the latest command. If that began a round, the dice land first."""
    run = sight.reply.state
    before = fight_before_move(sight)
    is_new_round = run.fight.round != before.round
    news = Passage(messages(sight.reply), is_news=True)
    # While the help is on show, Enter closes it, and so must not end the round.
    can_end_round = run.phase == "fight" and sight.reply.kind != "help"
    introduction = " ".join(sight.rules.introduction(run))
    paragraphs = [" ".join(ROUND_HELP), " ".join(RUN_HELP), KEYS_HELP, introduction]
    return Scene(
        [progress(run), *page(run, before), news],
        prompt=[Span(f"{prompt(run)} ", "faint")],
        choices=[Choice("enter", "end", "end round"), HINT] if can_end_round else [HINT],
        help=in_tone(["\n\n".join(paragraphs)]),
        beats=dice_landing(run, news) if is_new_round else [],
        quick_beat=BEAT_SECONDS,
    )


def fight_before_move(sight: Sight[Gauntlet]) -> Fight:
    """The fight before the latest command, if that was a move in it, or else as it stands now."""
    run: Run = sight.reply.state
    moment = sight.now.before_move
    if sight.reply.moves and moment and moment.state.phase == "fight":
        run = moment.state
    return run.fight


def page(run: Run, before: Fight) -> list[Part]:
    """`before` is the fight before the latest move, so that the page can mark the hp lost."""
    if run.outcome:
        return [GAP, fightpage.fighters(run, before), GAP, parts.belongings(run.hero), GAP]
    if run.phase == "fight":
        return fightpage.fight_page(run, before)
    return between.fork_page(run) if run.phase == "fork" else between.camp_page(run)


def dice_landing(run: Run, news: Passage) -> list[Scene]:
    """The scenes in which the dice of a new round land one by one."""
    scenes = []
    for count in range(len(run.fight.dice)):
        fight = run.fight._replace(dice=run.fight.dice[:count])
        partly_rolled = run._replace(fight=fight)
        scenes.append(Scene([progress(run), *page(partly_rolled, before=fight), news]))
    return scenes


def progress(run: Run) -> Map:
    """A dot for each stop, such as "●──●──○──○ Kiln King   round 2"."""
    behind = [[Span("●", "faint")]] * (run.stop - 1)
    ahead = [[Span("○", "faint")]] * (BOSS_STOP - run.stop)
    dots = joined([*behind, [Span("●", "accent")], *ahead], Span("──", "faint"))
    phase = f"round {run.fight.round}" if run.phase == "fight" else run.phase
    end = [Span(f" {run.boss.title}", "special"), Span(f"   {run.outcome or phase}", "faint")]
    return Map([[*dots, *end]], Need.NICE)


def prompt(run: Run) -> str:
    if run.phase == "fight":
        return fight_prompt(run.fight)
    if run.phase == "camp":
        return "Choose one."
    if run.stop == BOSS_STOP:
        return "There is no way round this one."
    return "Choose one, for its loot. A fierce enemy has better, but is more deadly."


def fight_prompt(fight: Fight) -> str:
    if end_round(fight).enemy_hp <= 0:
        return "End the round, and the poison wins it."
    after_each = [place(fight, slot, die) for slot, die in placements(fight)]
    if any(after.enemy_hp <= 0 for after in after_each):
        return f"If you can bring it to exactly 0, that clean kill heals {CLEAN_KILL}."
    if after_each:
        return "Press a piece's letter, or first a die's number."
    if fight.dice and fight.rerolls:
        return "No die fits. Reroll one, or end the round and save the reroll."
    return "End the round."

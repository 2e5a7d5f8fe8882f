"""The gauntlet's whole scene: the way to the boss, then the page for the phase, and then news."""

from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import CLEAN_KILL, Fight
from adventure.battle.gauntlet.placing import place, placements
from adventure.battle.gauntlet.roads import BOSS_STOP
from adventure.battle.gauntlet.rules import ROUND_HELP, RUN_HELP, Gauntlet
from adventure.battle.gauntlet.run import Run
from adventure.battle.gauntlet.view.between import camp_page, fork_page
from adventure.battle.gauntlet.view.fightpage import fight_page, fighters
from adventure.battle.gauntlet.view.parts import belongings
from adventure.core.lines import texts
from adventure.core.scene import GAP, Choice, Map, Need, Part, Passage, Scene, Span
from adventure.core.views import HINT, Sight, in_tone, joined, messages

BEAT_SECONDS = 0.09
KEYS_HELP = (
    "A letter places the die that its row shows. To place another, or to reroll it, first press"
    " that die's number. You can also click dice, gear and roads."
)


def gauntlet_scene(sight: Sight[Gauntlet]) -> Scene:
    run, reply, earlier = sight.reply.state, sight.reply, sight.now.before_move
    before = run.fight
    if reply.moves and earlier and earlier.state.phase == "fight":
        before = earlier.state.fight
    news = Passage(messages(reply), is_news=True)
    can_end_round = run.phase == "fight" and reply.kind != "help"  # Enter also leaves the help.
    hero_and_rank = " ".join(texts(sight.rules.opening(run, is_resumed=True)))
    paragraphs = [" ".join(ROUND_HELP), " ".join(RUN_HELP), KEYS_HELP, hero_and_rank]
    return Scene(
        [progress(run), *page(run, before), news],
        prompt=[Span(f"{prompt(run)} ", "faint")],
        choices=[Choice("enter", "end", "end round"), HINT] if can_end_round else [HINT],
        help=in_tone(["\n\n".join(paragraphs)]),
        beats=dice_landing(run, news) if run.fight.round != before.round else [],
        quick_beat=BEAT_SECONDS,
    )


def page(run: Run, before: Fight) -> list[Part]:
    """`before` is the fight before the latest move, so that the page can mark the hp lost."""
    if run.outcome:
        return [GAP, fighters(run, before), GAP, belongings(run.hero), GAP]
    if run.phase == "fight":
        return fight_page(run, before)
    return fork_page(run) if run.phase == "fork" else camp_page(run)


def dice_landing(run: Run, news: Passage) -> list[Scene]:
    """The scenes in which the dice of a new round land one by one."""
    scenes = []
    for count in range(len(run.fight.dice)):
        fight = run.fight._replace(dice=run.fight.dice[:count])
        scenes.append(Scene([progress(run), *page(run._replace(fight=fight), fight), news]))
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

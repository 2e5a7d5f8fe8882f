"""When a story is resumed, the page shows its latest commands again, so the player can read back.

A save holds moves and no text. So the game is played again from its start: the early steps in
silence, and the latest ones with their replies.
"""

from adventure.core.redo import redo
from adventure.core.scene import Part, Size, Span
from adventure.screen import scenes
from adventure.scripts.replay import replay
from adventure.storage.record import Record

RETOLD_STEPS = 40


def retold(record: Record, size: Size) -> list[Part]:
    session = record.start()
    steps = record.unbroken_steps()  # This leaves out each quit that was resumed from.
    first_shown = max(0, len(steps) - RETOLD_STEPS)
    story: list[Part] = []
    if steps and first_shown == 0:  # A short game is retold from its opening words.
        story += scenes.game_scene(session, session.begin(), size).story
    for number, step in enumerate(steps):
        if number < first_shown or "hint" in step.kind:  # A hint is too slow to find again.
            redo(session, step)  # This makes the step's moves, and gives no reply.
        else:
            reply = replay(session, step)
            scene = scenes.game_scene(session, reply, size)
            prompt = scene.prompt or [Span("> ")]
            story += [scenes.echo(prompt, step.command), *scene.story]
    return story

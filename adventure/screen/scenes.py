"""What the scenes of all games have in common: the heading, the prompt, the help and the result.

A scene is one of two kinds. A *page*, such as a board, is redrawn in place at every key. A *story*
is added to a text that scrolls.
"""

from typing import Any

from adventure.core.games import plain_view
from adventure.core.reply import Reply
from adventure.core.reports import result
from adventure.core.scene import GAP, Heading, Part, Passage, Scene, Size, Span, Words
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.core.views import in_tone, messages


def game_scene(session: Session[Any], reply: Reply, size: Size) -> Scene:
    return framed(session.scene(reply, size), session, reply)


def framed(scene: Scene, session: Session[Any], reply: Reply) -> Scene:
    """Give the scene from a game's own view its prompt. A page also gets a heading."""
    is_asking = bool(session.question)  # A game can begin by asking for the player's name.
    if is_asking:
        scene = scene._replace(prompt=[Span(session.question)], wants_line=True)
    elif not scene.prompt:
        scene = scene._replace(prompt=[Span(plain_view(session.rules).prompt)])
    if not scene.is_page:
        return scene
    if reply.kind == "help" and not is_asking:
        help_text = Passage(scene.help or messages(reply), is_news=True)
        scene = scene._replace(parts=[GAP, help_text, GAP], pause="Press Enter to go back")
    return with_heading(scene, session)


def with_heading(scene: Scene, session: Session[Any]) -> Scene:
    """Put a heading such as "Grid · fair · hard" above the page, and above each of its beats."""
    rules = session.rules
    names = [rules.game.title(), rules.name, rules.level]
    title = " · ".join(name for name in names if name)
    top = Heading(title, f"seed {session.seed}" if rules.uses_seed else "")
    beats = [beat._replace(parts=[top, *beat.parts]) for beat in scene.beats]
    return scene._replace(parts=[top, *scene.parts], beats=beats)


def with_lesson(session: Session[Any], reply: Reply) -> Reply:
    lesson = session.lesson()
    return reply._replace(say=[*reply.say, *lesson]) if lesson else reply


def with_verdict(scene: Scene, session: Session[Any], lines: list[str]) -> Scene:
    """Add how an ending stands among the player's results. A page has the result as its prompt."""
    verdict = Passage(in_tone(lines, "accent"))
    if scene.is_page:
        return scene._replace(parts=[*scene.parts, verdict])
    return scene._replace(story=[*scene.story, GAP, Passage([result_words(session)]), verdict])


def is_silent_quit(reply: Reply) -> bool:
    """A quit that has nothing to say leaves the last scene on show."""
    return reply.kind == "quit" and not reply.say


def echo(prompt: Words, command: str) -> Part:
    """A typed command, as it stays in a story."""
    return Passage([[*prompt, Span(harmless(command))]])


def result_words(session: Session[Any]) -> Words:
    return [Span(result(session), "strong")]


def farewell(session: Session[Any], last: Scene, tip: str = "") -> Scene:
    """What is printed when a game closes. A page is wiped then, so it is printed once more."""
    if not last.is_page:
        return Scene(story=[GAP, Passage([result_words(session)])])
    parts = list(last.parts)
    if tip:
        parts.append(Passage([[Span(tip, "faint")]]))
    return Scene(parts, prompt=result_words(session), caption=last.caption)


def farewell_to_player(session: Session[Any], last: Scene, size: Size) -> Scene:
    """A player may leave from a help page or a refusal, which should not be what stays behind."""
    if session.state.outcome:
        return farewell(session, last, last.parting_tip)
    if session.reply.kind == "quit" and session.reply.say:  # The game has said why it quit.
        return farewell(session, last)
    return farewell(session, game_scene(session, Reply("look", session.state), size))

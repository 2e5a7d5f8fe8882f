"""What is on show, as JSON for the page's script to draw."""

from collections.abc import Mapping
from typing import Any

from adventure.core.rules import Json
from adventure.web.game import WebGame
from adventure.web.menus import WebMenu
from adventure.web.story import buttons_for, side_map


def view_of(screen: WebGame | WebMenu) -> Json:
    """Every screen has the first keys. A game adds some, and a story adds some more."""
    scene = screen.scene
    view = {
        "address": screen.address.text,
        "parts": as_data(scene.parts),
        "story": as_data(screen.take_story()),
        "prompt": as_data(scene.prompt),
        "choices": as_data([choice for choice in scene.choices if choice.command]),
        "wants_line": scene.wants_line,
        "wait": screen.wait,
    }
    if isinstance(screen, WebMenu):
        return view
    session = screen.session
    view |= {"player": session.player, "to_share": screen.to_share()}
    if scene.is_page:
        return view
    buttons = buttons_for(scene.completions)
    if session.outcome:
        offers = [offer for offer in screen.offers() if offer != "quit"]
        buttons = {"ways": [], "verbs": {}, "words": offers}
    drawing = as_data(side_map(session))
    return view | {"completions": list(scene.completions), "taps": buttons, "map": drawing}


def as_data(value: Any) -> Any:
    """A named tuple, such as a `Span`, becomes {"text": ..., "tone": ..., "kind": "Span"}."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "_fields"):
        fields = {name: as_data(inner) for name, inner in value._asdict().items()}
        return fields | {"kind": type(value).__name__}
    return [as_data(item) for item in value]

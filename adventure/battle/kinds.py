"""What the battle needs to know about each kind of battle: the duel, the campaign, the gauntlet."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from adventure.core.adviser import Adviser
from adventure.core.rules import Json, Rules
from adventure.core.scene import Scene
from adventure.core.views import PlainView, Sight

Options = Mapping[str, Any]  # These are the options that were given, such as {"hero": "thief"}.


class Kind(NamedTuple):
    new_rules: Callable[[str, str, Options], Rules[Any]]  # It is given the rules' name and a seed.
    restore: Callable[[Json], Rules[Any]]
    adviser: Callable[[Any], Adviser[Any]]  # This and the next are given the rules.
    plain: Callable[[Any], PlainView[Any]]
    view: Callable[[Sight[Any]], Scene]

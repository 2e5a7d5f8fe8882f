"""The grid on the screen: the course rules have one page, and the fair rules another."""

from typing import Any

from adventure.core.session import Session
from adventure.grid.hunt import Hunt
from adventure.grid.variants import FAIR
from adventure.ui.views import PageView


def make(session: Session[Hunt]) -> PageView[Any]:
    """Only the page that is needed is loaded."""
    if session.rules.name == FAIR.name:
        from adventure.grid.fair.view import FairPage

        return FairPage(session)
    from adventure.grid.view import GridPage

    return GridPage(session)

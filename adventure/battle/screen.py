"""Which of the two screens a battle has."""

from typing import Any

from adventure.battle.duel.rules import Duel
from adventure.battle.duel.view import DuelPage
from adventure.core.session import Session
from adventure.ui.views import PageView


def make(session: Session[Any]) -> PageView[Any]:
    if isinstance(session.rules, Duel):
        return DuelPage(session)
    from adventure.battle.campaign.view import CampaignPage

    return CampaignPage(session)

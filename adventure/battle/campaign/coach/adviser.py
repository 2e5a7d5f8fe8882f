"""Hints in a campaign or an expedition, and the lesson at its end.

A coach works out each move's exact chance of winning. The adviser puts that into words.
"""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache

from adventure.battle.campaign.coach.coach import Coach
from adventure.battle.campaign.coach.debrief import debrief
from adventure.battle.campaign.routes import read_quest
from adventure.battle.campaign.rules import Campaign
from adventure.battle.campaign.run import Run
from adventure.core.adviser import Adviser, Hint
from adventure.core.past import Step
from adventure.core.text import percent


class CampaignAdviser(Adviser[Run]):
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        # `coach_for` is cached, and a dict cannot be a cache's key, so it is given text.
        self.coach = coach_for(json.dumps(campaign.describe()))

    def preparation(self) -> Iterator[float]:
        """Work out the odds in short steps, each of which gives the share that is done."""
        return self.coach.work()

    def hint(self, state: Run) -> Hint:
        chances = self.coach.chances(state.position)
        best, *others = sorted(chances, key=lambda move: chances[move], reverse=True)
        chance = percent(chances[best])
        why = f"Best is {best}, with a {chance} chance of winning the {self.campaign.name}."
        if others:
            rest = ", ".join(f"{move} {percent(chances[move])}" for move in others)
            why += f" Others: {rest}."
        return Hint(best, why, chances)

    def lesson(self, state: Run, past: Sequence[tuple[Run, Step]]) -> list[str]:
        choices = [(run, step.moves[0]) for run, step in past]
        return debrief(self.coach, state, choices)


@lru_cache(maxsize=4)
def coach_for(setup_as_json: str) -> Coach:
    """Games with the same hero, enemies and rewards share a coach, since its work takes seconds."""
    return Coach(read_quest(json.loads(setup_as_json)))

"""How a campaign or an expedition is set up, and which classes make it up."""

from adventure.battle.campaign.coach.adviser import CampaignAdviser
from adventure.battle.campaign.plain import CampaignPlain
from adventure.battle.campaign.routes import campaign_route, expedition_route
from adventure.battle.campaign.rules import Campaign
from adventure.battle.campaign.view import campaign_scene
from adventure.battle.kinds import Kind, Options


def new_campaign(name: str, seed: str, options: Options) -> Campaign:
    """The campaign always has the same route of fights. An expedition's comes from its seed."""
    return Campaign(campaign_route() if name == "campaign" else expedition_route(seed))


KIND = Kind(
    new_rules=new_campaign,
    restore=Campaign,  # A record holds the route itself, which is all that the rules need.
    adviser=CampaignAdviser,
    plain=CampaignPlain,
    view=campaign_scene,
)

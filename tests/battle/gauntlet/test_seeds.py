"""A released seed keeps its game for ever. If one of these fails, undo the change that broke it."""

import json
from hashlib import sha256

import pytest

from adventure.battle.gauntlet.catalogue import read_data
from adventure.core.starting import new_session
from tests.helpers import TESTS

PINNED = json.loads((TESTS / "cases/gauntlet.json").read_text("utf-8"))


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def without_prose(data):
    if isinstance(data, dict):
        return {key: without_prose(value) for key, value in data.items() if key != "about"}
    return [without_prose(one) for one in data] if isinstance(data, list) else data


def data_digest():
    return digest(without_prose([read_data(name) for name in ("gear", "enemies", "run")]))


def ending(options, moves):
    """How a game ends, and a digest of every state on the way."""
    session = new_session("battle", rules="gauntlet", **options)
    states = [session.rules.facts(session.do(move).state) for move in moves.split(", ")]
    return [session.outcome, session.state.score, digest(states)]


def test_the_numbers_are_those_that_were_released():
    assert data_digest() == PINNED["data"]


@pytest.mark.parametrize("game", PINNED["games"], ids=lambda game: game["options"]["hero"])
def test_a_whole_game_goes_as_it_did(game):
    assert ending(game["options"], game["moves"]) == game["ending"]

"""The page's Download button, which hands out a game's record under the player's name."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from adventure.core.past import moments_since
from adventure.core.redo import redo
from adventure.core.rules import Json
from adventure.core.session import Session, tidy_name
from adventure.storage.recorder import Recorder
from adventure.web.game import WebGame


def download(game: WebGame, typed_name: str) -> Json:
    """The file is called after the player and the game, such as Ada-grid.rec."""
    session = game.session
    name = tidy_name(typed_name) or session.player
    if name == session.player:
        game.recorder.save()  # If another tab has written to the record, this makes our own.
        text = Path(game.path).read_text("utf-8")
    else:
        text = renamed_record(game, name)
    words = re.findall(r"\w+", name)  # "Ada L." gives "Ada" and "L".
    return {"name": "-".join([*words, session.rules.game]) + ".rec", "text": text}


def renamed_record(game: WebGame, name: str) -> str:
    """A record begins with the player's name, so under a new name the game is recorded again."""
    renamed = Session(game.session.rules, game.session.seed, name)
    with TemporaryDirectory() as folder:  # A recorder writes only to a file, and this is no save.
        path = Path(folder, "renamed.rec")
        recorder = Recorder(renamed, str(path), game.recorder.notice, timed=True)
        recorder.earlier_seconds = game.tally.seconds  # The time played so far still counts.
        for moment in moments_since(None, game.session.now):
            if moment.step.kind != "name":  # The step that gave the old name is left out.
                redo(renamed, moment.step)
        recorder.save()
        return path.read_text("utf-8")

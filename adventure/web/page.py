"""Putting the web page together, as one HTML file.

static/page.html has a place for each piece: the styles, the scripts, and some settings. Among the
settings is this package's own source, which the browser unpacks and runs.
"""

import gzip
import html
import json
from base64 import b64encode
from pathlib import Path
from string import Template

from adventure.core.rules import Json
from adventure.core.scene import Heading
from adventure.core.session import Session
from adventure.house.rules import House
from adventure.screen.scenes import game_scene
from adventure.storage.files import MAX_INPUT, bundled, decode
from adventure.web.menus import ABOUT, ANY_SIZE, MOTTO, Edition, note
from adventure.web.view import as_data

PACKAGE = Path(bundled())
STATIC = Path(bundled("web", "static"))
SIGNATURE = '<!doctype html>\n<!-- Made by "adventure publish". -->\n'
ONLY_FOR_A_TERMINAL = ("cli", "terminal", "drawing", "export")
STYLES = ("tones", "frame", "parts", "table", "board", "story")  # A later one overrides an earlier.
PACKED_KINDS = (".py", ".toml", ".json")


def page_for(house: House | None, runtime: str) -> str:
    """The HTML for one world, or for all the games. `runtime` is where a browser gets Python."""
    edition = Edition(house.world.title, house.describe()) if house else Edition()
    modules = {f"page/{path.name}": data_url(path) for path in sorted(STATIC.glob("*.js"))}
    del modules["page/worker.js"]  # The worker runs apart from the page, so it is sent as text.
    settings = {
        "title": edition.title,
        "edition": json.dumps(edition),
        "opening": first_view(house),
        "runtime": runtime,
        "largest_file": MAX_INPUT,
        "worker": (STATIC / "worker.js").read_text("utf-8"),
        "package": packed(package_files()),
    }
    return SIGNATURE + Template((STATIC / "page.html").read_text("utf-8")).substitute(
        title=html.escape(edition.title),
        style="".join((STATIC / f"{name}.css").read_text("utf-8") for name in STYLES),
        modules=json_for_html({"imports": modules}),
        settings=json_for_html(settings),
    )


def is_our_page(data: bytes) -> bool:
    return decode(data).startswith(SIGNATURE)


def first_view(house: House | None) -> Json:
    """What the page shows while Python is on its way."""
    if house is None:
        return {"parts": as_data([Heading(MOTTO), note(ABOUT)]), "story": []}
    session = Session(house, seed="")
    return {"parts": [], "story": as_data(game_scene(session, session.reply, ANY_SIZE).story)}


def package_files() -> dict[str, str]:
    """The text of each file that the browser's Python needs, by its path there."""
    files = {}
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE)
        if path.suffix in PACKED_KINDS and inside.parts[0] not in ONLY_FOR_A_TERMINAL:
            files[f"adventure/{inside.as_posix()}"] = path.read_text("utf-8")
    return files


def packed(files: dict[str, str]) -> str:
    """The files as compressed text. It holds no date, so one world always gives the same page."""
    return b64encode(gzip.compress(json.dumps(files).encode(), mtime=0)).decode()


def data_url(script: Path) -> str:
    """A URL that holds the script itself, so that one HTML file can have several modules."""
    return "data:text/javascript;base64," + b64encode(script.read_bytes()).decode()


def json_for_html(data: Json) -> str:
    """JSON with no < in it, so that a world's text cannot end the element that it stands in."""
    return json.dumps(data).replace("<", "\\u003c")

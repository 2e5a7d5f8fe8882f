"""The command that writes the page, and what goes into it."""

import gzip
import json
import re
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser
from pathlib import Path

import pytest
import wcwidth

from adventure.storage.files import decode
from adventure.web import runtime
from adventure.web.standins import chardet, platformdirs
from adventure.web.standins.wcwidth import wcswidth
from tests.helpers import TESTS, run, write
from tests.test_demos import demo
from tests.web.tab import text_in
from tests.web.test_site import SHED

MARKUP = "</title></script><!--<img src=x onerror=alert(1)> $style &amp;"
HOSTILE = SHED.replace('"Shed"\n', f'"{MARKUP}"\nintro = "{MARKUP}"\n', 1)


class Page(HTMLParser):
    """A page's elements, and the text that directly follows each one's start."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], {}
        self.feed(Path(path).read_text("utf-8"))
        self.settings = json.loads(self.texts["settings"])

    def handle_starttag(self, tag, attributes):
        self.tags.append(dict(attributes).get("id", tag))

    def handle_data(self, text):
        if self.tags:
            self.texts.setdefault(self.tags[-1], text)


@pytest.fixture
def pyodide():
    """A folder that has the right names in it."""
    Path("npm").mkdir()
    for name in runtime.FILES:
        write(f"npm/{name}", f'{name} "{runtime.VERSION}"')
    return "npm"


def test_a_page_is_one_small_file_with_its_opening_and_one_other_host():
    run("publish hotel --to a.html")
    run("publish hotel --to b.html")
    page = Path("a.html").read_text("utf-8")
    assert page == Path("b.html").read_text("utf-8") and len(page.encode()) < 1_000_000
    assert re.findall(r"https?://[^\"]*", page) == [runtime.CDN]
    assert "The Hotel Halcyon" in text_in(Page("a.html").settings["opening"]["story"])


def test_what_is_packed_plays_with_nothing_but_python():
    run("publish --to all.html")
    files = json.loads(gzip.decompress(b64decode(Page("all.html").settings["package"])))
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        write(name, text)
    write("café.toml", SHED.replace("Yard", "中庭"))
    program = """if True:
        import json, sys
        sys.path[:0] = [".", "adventure/web/standins"]
        import adventure.web.upload, adventure.web.site
        site = adventure.web.site.Site("[]")
        for address in "", "grid", "battle?rules=gauntlet", "house?world=café.toml":
            event = dict(kind="visit", address=address, files={}, columns=60, is_still=True)
            view = json.loads(site.answer(json.dumps(event)))
            print(view["notices"], view["address"].split("?")[0])"""
    done = subprocess.run([sys.executable, "-IS", "-c", program], capture_output=True, text=True)
    assert done.stdout == "[] menu\n[] grid\n[] battle\n[] house\n", done.stderr


def test_a_worlds_text_stays_text():
    run(["publish", write("plain.toml", SHED), "--to", "plain.html"])
    run(["publish", write("hostile.toml", HOSTILE), "--to", "hostile.html"])
    page = Page("hostile.html")
    assert page.tags == Page("plain.html").tags
    assert page.texts["title"] == page.texts["h1"] == page.settings["title"] == MARKUP


@pytest.mark.parametrize(
    "world", [SHED.replace('north = "Shed"', 'north = "Shde"'), SHED.replace("north", "aliases")]
)
def test_a_bad_world_is_refused_with_the_errors_of_check(world):
    errors = json.loads(run(["check", write("bad.toml", world), "--json"], code=1).stdout)["errors"]
    refusal = run("publish bad.toml --to bad.html", code=1).stderr
    assert errors and all(error in refusal for error in errors)
    assert not Path("bad.html").exists()


def test_only_an_earlier_page_is_replaced():
    run(["publish", write("shed.toml", SHED), "--to", "game.html"])
    run("publish --to game.html")
    assert Page("game.html").settings["title"] == "adventure"
    run(["demo", demo("n"), "--svg", "picture.svg"])
    for name in write("mine.html", "<!doctype html>\n<p>Mine"), "picture.svg":
        before = Path(name).read_bytes()
        assert "never overwritten" in run(["publish", "--to", name], code=1).stderr
        assert Path(name).read_bytes() == before


def test_a_runtime_is_copied_beside_the_page(pyodide):
    Path("site").mkdir()
    for name in "one", "two":
        run(f"publish --to site/{name}.html --runtime {pyodide}")
    assert not re.search("https?://", Path("site/two.html").read_text("utf-8"))
    copy = Path("site", Page("site/two.html").settings["runtime"])
    assert sorted(path.name for path in copy.iterdir()) == sorted(runtime.FILES)

    write(copy / runtime.LOADER, "mine")
    refusal = run(f"publish --to site/three.html --runtime {pyodide}", code=1).stderr
    assert "never overwritten" in refusal and (copy / runtime.LOADER).read_text() == "mine"


def test_bad_places_are_explained(pyodide):
    assert "it has no pyodide.mjs" in run("publish --to a.html --runtime .", code=1).stderr
    assert "needs a file" in run(f"publish --to - --runtime {pyodide}", code=2).stderr
    for more in "", f"--runtime {pyodide}":
        assert "no such file or folder" in run(f"publish --to no/a.html {more}", code=1).stderr
    write(f"{pyodide}/{runtime.LOADER}", '"0.1.0"')
    assert "another Pyodide" in run(f"publish --to a.html --runtime {pyodide}", code=1).stderr
    assert [path.name for path in Path().iterdir()] == [pyodide]


def test_the_browser_tests_and_the_manual_use_the_pinned_version():
    package = json.loads((TESTS / "web/package.json").read_text())
    assert package["devDependencies"]["pyodide"] == runtime.VERSION
    manual = (TESTS.parent / "docs/web.md").read_text("utf-8")
    assert set(re.findall(r"(?i)pyodide[@ -](\d[\d.]*\d)", manual)) == {runtime.VERSION}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
def test_the_stand_in_for_chardet_reads_what_editors_save(encoding, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", chardet)
    assert decode("Zoë’s café".encode(encoding)) == "Zoë’s café"
    with pytest.raises(UnicodeError):
        decode(b"\x89PNG\0\0")


@pytest.mark.parametrize("text", ["café", "cafe\u0301", "中庭", "Комната", "🙂 room", "╔═╗"])
def test_the_stand_in_for_wcwidth_agrees_with_it(text):
    assert wcswidth(text) == wcwidth.wcswidth(text)


def test_the_stand_in_for_platformdirs_never_moves():
    """Results name their records by their whole paths, so this is part of what browsers keep."""
    assert platformdirs.user_data_dir("adventure-trio", appauthor=False) == "/saves"

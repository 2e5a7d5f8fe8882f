"""The manual's examples, run in order, a page at a time.

A block marked `file=NAME` is saved under that name, and one marked `append=NAME` is added to it.
In a `console` block, what follows each `$` line is its output, with standard error in its place.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager

from tests.helpers import ROOT, run, write
from tests.test_exports import frames

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def output_of(command):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, shell=True, env=os.environ | {"PATH": path}, **streams)
    return "".join(line.rstrip() + "\n" for line in done.stdout.decode().splitlines())


def blocks(page):
    return re.findall(
        r"(?ms)^```(\w+)(?: ((?:file|append)=\S+))?\n(.*?)^```", page.read_text("utf-8")
    )


@pytest.mark.slow  # Each of a hundred examples starts a process.
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(kind in ("console", "pycon") for kind, _, _ in blocks(page))],
    ids=lambda page: page.name,
)
def test_examples(page):
    for kind, name, text in blocks(page):
        if name:
            how, _, name = name.partition("=")
            write(name, Path(name).read_text("utf-8") + text if how == "append" else text)
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
            assert doctest.DocTestRunner().run(example).failed == 0
        elif kind == "console":
            for example in re.split(r"(?m)^\$ ", text)[1:]:
                command, _, expected = example.partition("\n")
                assert output_of(command) == expected


def test_links_lead_somewhere():
    links = [(p, link) for p in PAGES for link in re.findall(r"\]\((.*?)\)", p.read_text("utf-8"))]
    assert len(links) > 20
    for page, link in links:
        name, _, anchor = link.partition("#")
        headings = re.findall(
            r"(?m)^#+ (.*)", (page.parent / name if name else page).read_text("utf-8")
        )
        assert not anchor or anchor in [h.lower().replace(" ", "-") for h in headings], link


def test_the_readmes_picture_shows_todays_demo():
    scripts = [ROOT / f"docs/trailer/{game}.script" for game in ("grid", "battle", "house")]
    run(["demo", "--check", *scripts])
    today = run(["demo", *scripts, "--animation", "-"]).stdout
    assert frames(today) == frames((ROOT / "docs/games.svg").read_text("utf-8"))


def test_a_package_index_gets_the_readme_without_what_would_not_work_there(monkeypatch):
    monkeypatch.chdir(ROOT)
    readme = ProjectMetadata(str(ROOT), PluginManager()).core.readme
    assert "adventure grid --rules fair" in readme and "See performance." in readme
    assert not re.search(r"\]\(|<img|## Manual", readme)

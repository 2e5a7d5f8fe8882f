"""Printing parts of a scene as ordinary text, which scrolls and stays in the terminal."""

import sys
from collections.abc import Iterable

from adventure.core.scene import Part, Scene, Size
from adventure.drawing.page import whole_page
from adventure.drawing.parts import story_rows
from adventure.drawing.rows import Row, with_codes, without_codes
from adventure.terminal import streams

LEAST_HEIGHT = 12  # A page that is printed can scroll, so it need not shrink further than this.


def print_rows(rows: Iterable[Row]) -> None:
    if streams.is_screen():
        has_colour = streams.has_styles()
        streams.write_lines(with_codes(row, has_colour) for row in rows)
    else:
        streams.write_lines(map(without_codes, rows))
    sys.stdout.flush()


def print_story(story: Iterable[Part], size: Size) -> None:
    print_rows(story_rows(story, size))


def print_scene(scene: Scene, size: Size) -> None:
    print_story(scene.story, size)
    if scene.is_page:
        print_rows(whole_page(scene, Size(size.width, max(size.height, LEAST_HEIGHT))))

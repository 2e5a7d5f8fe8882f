import pytest

from tests.helpers import run, write

CLEAN = "@ S M T\n. P V .\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "Map 1\nLevels\n" + CLEAN,
        f"```text\n{CLEAN}```\n",
        f"  ```text \n{CLEAN}\t``` \n",
        "    grid = [\n        ['@', 's', 'm', 't'],\n        ['e', 'p', 'v', 'e'],\n    ]\n",
        f"sep=\t\n{CLEAN}",
        "# a comment\n\n@smt  # another\nepv.",
        "| @ | S | M | T |\n|---|---|---|---|\n| . | P | V | E |\n",
        'sep=;\r\nMy first board;;;\r\n;;;\r\n"@";"S";"M";"T"\r\n.;P;V;.\r\n;;;\r\n',
        ",@,S,M,T,,\r,.,P,V,.,,\r",
        "@\tS\tM\tT\n.\tP\tV\t.\n",
        "['@', 's', 'm', 't']\n['e', 'p', 'v', 'e']\n",
        "[['@', 's', 'm', 't'], ['e', 'p', 'v', 'e']]",
        'grid = [\n    ["@", "s", "m", "t"],\n    ["e", "p", "v", "e"],\n]\n',
        "@ S M T\n# . . M .\n####\n. P V .\n",
        "@,S,M,T\n\n.,P,V,.\n",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-32-le"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-32"),
        ("# café\n" + CLEAN.replace(" ", "\xa0")).encode("cp1252"),
    ],
)
def test_boards_as_people_save_them(content):
    assert run(["grid", "--reveal", "--board", write("b.txt", content)]).stdout == CLEAN


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("@ . T\n. X .", 'b.txt, line 2: "X" is not a cell'),
        ("T.XY\n@...", 'line 1: "X" is not a cell'),
        ("@ . T\n\n. .", "line 3: this row has 2 cells, but line 1 has 3"),
        ("@ .\n. @", "line 2: this is a second @"),
        ("TOOO\n@...", 'line 1: "O" is not a cell'),
        ("TxxM.\n@...", 'line 1: "x" is not a cell'),
        ("Test\n@...", 'line 1: "Test" could be a title'),
        ("@ @", "line 1: this is a second @"),
        ("T T", "has no start"),
        ("# nothing", "has no rows"),
        ("@,,T\n,M,T", "line 1: a cell is left blank"),
        ("@,T,\n,M,T", "line 2: a cell is left blank"),
        ("['e', 't']\n['m', 'e']", "has no start"),
        ("####\n#@T#\n####", "no walls"),
        (b"PK\x03\x04", "workbook"),
    ],
)
def test_bad_boards_are_named_with_line_and_cause(content, message):
    assert message in run(["grid", "--board", write("b.txt", content)], code=1).stderr


@pytest.mark.parametrize(
    ("content", "rows", "notice"),
    [
        ("@..T\n#.M.\n..T.", 2, "line 2: this looks like a row, but is skipped"),
        ("@..T\n# ...\n..T.", 2, "line 2: this looks like a row, but is skipped"),
        (". . wall .\n@ . . T\n. . . .", 2, "line 1: this is skipped as a title. Is it a row?"),
        ("Map one\nT,sword,M\n@,.,T", 1, "line 2: this is skipped as a title. Is it a row?"),
        ("@,.,T\n,,\n.,M,.", 2, "line 2: this blank row is skipped"),
        ("Title\t\n@\tT\n.\t.\n\t\n.\tM", 3, "line 4: this blank row is skipped"),
    ],
)
@pytest.mark.parametrize("rules", ["classic", "fair"])
def test_a_line_that_may_be_a_row_is_skipped_with_a_notice(content, rows, notice, rules):
    args = ["grid", "--rules", rules, "--board", write("b.txt", content)]
    assert notice in run(args).stderr
    assert run([*args, "--reveal"]).stdout.count("\n") == rows


def test_a_revealed_board_plays_as_its_seed_does():
    write("key.txt", run("grid --reveal --seed 37").stdout)
    assert (
        run("grid --board key.txt", "l\nl\nu\n").stdout == run("grid --seed 37", "l\nl\nu\n").stdout
    )

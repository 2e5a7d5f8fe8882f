"""A *row* holds the hero's chance of winning at each hp, from 0 up to full hp.

In the row [0, 0.5, 0.8], a dead hero never wins, one with 1 hp wins half the time, and one with
2 hp wins 80% of the time. A round does much the same at every hp, so the coach works on whole rows.
"""

Row = list[float]


def best_of(rows: list[Row]) -> Row:
    """The row for a choice between rows. At each hp, the hero takes the best of them."""
    return [max(chances) for chances in zip(*rows, strict=True)]


def blend(outcomes: list[tuple[float, Row]]) -> Row:
    """The row for a gamble, given the chance of each outcome and the row that it leads to.

    An even chance of [0, 0.2] or [0, 0.6] is worth [0, 0.4].
    """
    _, first_row = outcomes[0]
    total = [0.0] * len(first_row)
    for chance, row in outcomes:
        for hp, worth in enumerate(row):
            total[hp] += chance * worth
    return total


def before_healing(heals: int, row: Row) -> Row:
    """The row just before some hp is gained. Before gaining 1, [0, 0.5, 0.8] is [0, 0.8, 0.8]."""
    full_hp = len(row) - 1
    living = [row[min(hp + heals, full_hp)] for hp in range(1, full_hp + 1)]
    return [0.0, *living]


def before_blow(harm_chances: list[float], unhurt: Row, hurt: Row) -> Row:
    """The row just before the enemy's blow, given the chance of 0 damage, of 1, and so on.

    Play goes on in the row `unhurt` if the blow does no damage, and otherwise in `hurt`. Before a
    blow that is sure to do 1 damage, [0, 0.5, 0.8] is [0, 0, 0.5].
    """
    total = [harm_chances[0] * worth for worth in unhurt]
    for harm, chance in enumerate(harm_chances[1:], start=1):
        for hp in range(harm, len(hurt)):
            total[hp] += chance * hurt[hp - harm]
    return total

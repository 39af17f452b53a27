"""The bot of `tapdeck demo`: it taps each dot, a little unevenly."""

from collections.abc import Iterator
from random import Random

from tapdeck import Press, Step, Tap, Wait
from tapdeck.games.dot_and_cross.balance import Shape
from tapdeck.games.dot_and_cross.rules.timing import Phase, Rules


def play(rules: Rules, taps_per_second: float) -> Iterator[Step]:
    jitter = Random(0)
    while True:
        yield Wait(0)
        if rules.phase is Phase.OVER:
            yield Wait(3)
            yield Press("restart")
        elif rules.phase is Phase.READY or rules.shape is Shape.DOT:
            yield Wait(jitter.uniform(1, 1.25) / taps_per_second)
            if rules.shape is not Shape.CROSS:
                yield Tap(180, 338)

"""The icons that only this game needs."""

from tapdeck.ui import Icon, icons

_HEART = (
    *(icons.dot(x, 9, 5.6) for x in (7.3, 16.7)),
    icons.solid(1.2, (4.1, 11.7), (12, 9), (19.9, 11.7), (12, 20)),
)
_HOLLOW = (
    *(icons.dot(x, 9, 3.7) for x in (7.3, 16.7)),
    icons.solid(0.1, (4.6, 11.4), (12, 9.3), (19.4, 11.4), (12, 18.7)),
)

HEART = Icon(*_HEART)
EMPTY_HEART = Icon(*_HEART, *map(icons.cut, _HOLLOW))
BROKEN_HEART = Icon(*_HEART, icons.cut(icons.line(1.5, (12, 5), (10, 10), (14, 13), (11.5, 21))))
DOT = Icon(icons.dot(12, 12, 9))
SWAP = Icon(
    icons.line(3, (4, 7), (19, 7)),
    icons.line(3, (15.5, 3), (20, 7), (15.5, 11)),
    icons.line(3, (5, 17), (20, 17)),
    icons.line(3, (8.5, 13), (4, 17), (8.5, 21)),
)
MODES = Icon(
    icons.dot(6.5, 6.5, 4.6),
    icons.dot(17.5, 17.5, 4.6),
    *(
        icons.line(3, (x - 3, y - 3 * lean), (x + 3, y + 3 * lean))
        for x, y in ((17.5, 6.5), (6.5, 17.5))
        for lean in (-1, 1)
    ),
)
PERSON = Icon(icons.dot(12, 7, 4.8), icons.tile(3.5, 13.5, 17, 8.5, 4))

"""Idle House Build's own flat icons."""

from tapdeck.engine.ui.icons import cut, dot, icon, line, tile

BRICKS_ICON = icon(tile(7, 4, 10, 7.5, 2), tile(1, 13, 10, 7.5, 2), tile(13, 13, 10, 7.5, 2))
HELMET_ICON = icon(
    dot(12, 15, 9),
    cut(tile(0, 17, 24, 8, 0)),
    tile(1, 16, 22, 4.5, 2.2),
    line(4.5, (12, 6), (12, 9)),
)
KEY_ICON = icon(
    dot(7, 12, 6),
    line(3.4, (12, 12), (21, 12), (21, 16.5)),
    line(3, (16.5, 12), (16.5, 15.5)),
    cut(dot(6.5, 12, 2.2)),
)

"""From text as it was typed or pasted to lines of plain TOML. Quoted text is never altered."""

import json
import re
import tomllib
from collections.abc import Iterator

from tapdeck.firmware.storage.config.errors import Mistake, excerpt

LONGEST_LINE = 300
"""Without its comment. This also bounds the nesting and the digits that the parser meets."""
MOST_LINES = 1000

_BREAKS = "\n\r\v\f\x85\u2028\u2029"
_SPACES = " \t\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_INVISIBLE = (
    "\0\x1a\xad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufe0f\ufeff"
)
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_DOUBLE_QUOTES = '"\u201c\u201d\u201e\u201f\u2033\xab\xbb\uff02'
_SINGLE_QUOTES = "'\u2018\u2019\u201a\u201b\u2032\u2039\u203a\uff07"
_HASHES = "#\uff03"
_FULL_WIDTH_OFFSET = 0xFEE0

_TO_PLAIN = {
    **{code + _FULL_WIDTH_OFFSET: chr(code) for code in range(ord("!"), ord("~") + 1)},
    **dict.fromkeys(map(ord, _SPACES), " "),
    **dict.fromkeys(map(ord, _DASHES), "-"),
    **dict.fromkeys(map(ord, _INVISIBLE), ""),
}

# Every repeat is possessive, so no input makes these backtrack.
_NOTHING_TO_READ = re.compile(
    rf"(?:[{_BREAKS}{_SPACES}{_INVISIBLE}]++|(?:[{_HASHES}]|```)[^{_BREAKS}]*+)*+"
)
_PIECE = re.compile(
    rf"""(?P<quoted>"(?:[^"\\\r\n]|\\[^\r\n]){{0,{LONGEST_LINE}}}+"|'[^'\r\n]*+')
    |(?P<curly>[{_DOUBLE_QUOTES}][^{_DOUBLE_QUOTES}\r\n]*+[{_DOUBLE_QUOTES}]
              |[{_SINGLE_QUOTES}][^{_SINGLE_QUOTES}\r\n]*+[{_SINGLE_QUOTES}])
    |(?P<unclosed>[{_DOUBLE_QUOTES}{_SINGLE_QUOTES}][^\r\n]*+)
    |(?P<bare>[^{_DOUBLE_QUOTES}{_SINGLE_QUOTES}{_HASHES}{_BREAKS}=\uff1d]++|[=\uff1d])""",
    re.VERBOSE,
)

# A network's name or password may hold any character, so its end is found from the line's end.
_KEY_OF_FREE_TEXT = re.compile(r"""(?i)(?:^|[.{,]) *["']?(ssid|pass[-_ ]?word)["']? *=\Z""")
_BLANKS = rf"[{_SPACES}{_INVISIBLE}]*+"
_LINE_END = rf"{_BLANKS}(?:[{_HASHES}{_BREAKS}]|\Z)"
_SOME = rf"{{0,{LONGEST_LINE}}}"
_FREE_TEXT = re.compile(
    rf"""{_BLANKS}(?:(?P<enclosed>
        (?:"(?:[^"\\\r\n]|\\[^\r\n]){_SOME}+"|'[^'\r\n]{_SOME}+')(?={_BLANKS}[,}}]|{_LINE_END})
        |[{_DOUBLE_QUOTES}][^\r\n]{_SOME}?[{_DOUBLE_QUOTES}](?={_LINE_END})
        |[{_SINGLE_QUOTES}][^\r\n]{_SOME}?[{_SINGLE_QUOTES}](?={_LINE_END}))
    |(?![{_DOUBLE_QUOTES}{_SINGLE_QUOTES}])
        (?P<bare>[^{_HASHES}{_BREAKS}]{_SOME}?)(?={_BLANKS}(?:[{_BREAKS}]|\Z)))""",
    re.VERBOSE,
)

Span = tuple[int, int]


def plain(text: str) -> str:
    """Replace look-alike characters with those of a keyboard, and drop invisible ones."""
    return text.translate(_TO_PLAIN)


def clean_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says something, without its comment, and its number in an editor."""
    return ((number, line) for number, line, _ in _scan(text))


def password_spans(text: str) -> list[Span]:
    """Where the value of each `password` key is, with its quotes."""
    return [span for _, _, spans in _scan(text) for span in spans]


def _scan(text: str) -> Iterator[tuple[int, str, list[Span]]]:
    number, position = 1, 0
    for _ in range(MOST_LINES):
        if gap := _NOTHING_TO_READ.match(text, position):
            number += gap[0].count("\n") + gap[0].count("\r") - gap[0].count("\r\n")
            position = gap.end()
        if position == len(text):
            return
        line, position, passwords = _clean_line(text, position, number)
        yield number, line, passwords
    raise Mistake("the file has too many lines. Keep one of each table and key.", number)


def _clean_line(text: str, position: int, number: int) -> tuple[str, int, list[Span]]:
    line, passwords = "", []
    while piece := _PIECE.match(text, position):
        position = piece.end()
        match piece.lastgroup:
            case "quoted":
                line += piece[0]
            case "curly":
                line += json.dumps(piece[0][1:-1], ensure_ascii=False)
            case "bare":
                line += re.sub(" +", " ", plain(piece[0]))
            case _:
                shown = excerpt(line + piece[0])
                raise Mistake(f"{shown} has an unclosed quote. Close it, or remove it.", number)
        if len(line) <= LONGEST_LINE and (key := _KEY_OF_FREE_TEXT.search(line)):
            value, span = _read_free_text(key[1], text, position, number)
            line, position = f"{line} {json.dumps(value, ensure_ascii=False)}", span[1]
            if key[1].lower() != "ssid":
                passwords.append(span)
        if len(line) > LONGEST_LINE:
            raise Mistake(f"{excerpt(line)} is too long. Write one short setting a line.", number)
    return line.strip(), position, passwords


def _read_free_text(key: str, text: str, position: int, number: int) -> tuple[str, Span]:
    found = _FREE_TEXT.match(text, position)
    if not found:
        raise Mistake(f"where the {key} ends is not clear. Put it between two quotes.", number)
    if not (enclosed := found["enclosed"]):
        return found["bare"], found.span("bare")
    try:
        value = tomllib.loads(f"value = {enclosed}")["value"]
    except ValueError:  # Curly quotes, or a quote or a backslash that was typed as it is.
        value = enclosed[1:-1]
    return value, found.span("enclosed")

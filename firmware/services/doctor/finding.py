"""What the doctor has to say about one part."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    GOOD = "ok"
    ABSENT = "none"
    """The games play without it."""
    FAULT = "FAULT"


class Finding(NamedTuple):
    verdict: Verdict
    seen: str
    fix: str = ""

    def lines(self, part: str) -> str:
        first = f"{self.verdict.value:<6}{part:<11}{self.seen}"
        return f"{first}\n{'':<17}{self.fix}" if self.fix else first


def good(seen: str) -> Finding:
    return Finding(Verdict.GOOD, seen)


def absent(seen: object, fix: str = "") -> Finding:
    return Finding(Verdict.ABSENT, str(seen), fix)


def fault(seen: object, fix: str = "") -> Finding:
    return Finding(Verdict.FAULT, str(seen), fix)

"""Who shares the handheld. Nobody is ever deleted, so a removal can always be undone."""

from itertools import count
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from tapdeck.firmware.storage.saves import SaveFormat

MOST_PLAYERS = 6
LONGEST_NAME = 12


class Person(Struct):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,32}\Z")] = ""
    """Random, so that players from two handhelds never share a folder. The first has none."""
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)] = "Player 1"
    avatar: str = "fox"
    removed: bool = False

    @property
    def folder(self) -> str:
        """The first player's files lie where a release without players looks for them."""
        return f"players/{self.id}/" if self.id else ""


class Roster(Struct):
    people: list[Person] = field(default_factory=lambda: [Person()])
    current: str = ""

    def __post_init__(self) -> None:
        if len({person.id for person in self.people}) < len(self.people):
            raise ValueError("a player is listed twice")
        if not 1 <= len(self.present) <= MOST_PLAYERS:
            raise ValueError(f"there must be from 1 to {MOST_PLAYERS} players")

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if not person.removed]

    def is_taken(self, name: str, asker: Person | None) -> bool:
        others = (person for person in self.present if person is not asker)
        return any(person.name.casefold() == name.casefold() for person in others)

    def bring_back(self, person: Person) -> None:
        """If there is room. Where their name has been taken meanwhile, it gains a number."""
        if len(self.present) < MOST_PLAYERS:
            if self.is_taken(person.name, person):
                person.name = self._numbered(person.name)
            person.removed = False

    def joined_by(self, other: "Roster") -> "Roster":
        """With the other's people that this one lacks. Any that don't fit count as removed."""
        known = {person.id for person in self.people}
        lacking = [person for person in other.people if person.id not in known]
        guests = [replace(person, removed=True) for person in lacking]
        joined = Roster([*self.people, *guests], self.current)
        for person, guest in zip(lacking, guests, strict=True):
            if not person.removed:
                joined.bring_back(guest)
        return joined

    def _numbered(self, name: str) -> str:
        """Unlike even a removed player's name, so that it displaces nobody."""
        used = {person.name.casefold() for person in self.people}
        endings = (f" {number}" for number in count(2))
        names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
        return next(each for each in names if each.casefold() not in used)


ROSTER_FORMAT = SaveFormat("players", "Players", Roster)

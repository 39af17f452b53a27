"""Who shares the handheld. Nobody is ever deleted, so a removal can always be undone."""

from typing import Annotated

from msgspec import Meta, Struct, field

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

    def joined_by(self, other: "Roster") -> "Roster":
        """With the other's people that this one lacks. Any that don't fit count as removed."""
        people, room = list(self.people), MOST_PLAYERS - len(self.present)
        for person in other.people:
            if all(person.id != known.id for known in self.people):
                room -= not person.removed
                people.append(
                    Person(person.id, person.name, person.avatar, person.removed or room < 0)
                )
        return Roster(people, self.current)


ROSTER_FORMAT = SaveFormat("players", "Players", Roster)

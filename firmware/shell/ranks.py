"""The `World` that the game and the launcher use: the link, with its two sheets."""

from tapdeck.device.parts import Clock
from tapdeck.engine.ui import Ui
from tapdeck.firmware.core.world.link import Link
from tapdeck.firmware.core.world.server import Server
from tapdeck.firmware.shell.ranks_sheets import NameSheet, PageSheet
from tapdeck.firmware.storage.saves import Store


class WorldRanks:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.offer, self.standings = link.offer, link.standings
        self._name_sheet = NameSheet(link)
        self._page_sheet = PageSheet(link, self.ask_for_name)

    @classmethod
    def at(cls, url: str, store: Store, clock: Clock) -> "WorldRanks":
        url = url.rstrip("/")
        return cls(Link(url, Server(url), store, clock))

    @property
    def name(self) -> str:
        return self.link.member.name

    def ask_for_name(self) -> None:
        self._name_sheet.open()

    def show_page(self) -> None:
        self._page_sheet.open()

    def close_sheets(self) -> None:
        self._name_sheet.close()
        self._page_sheet.close()

    def draw(self, ui: Ui) -> None:
        self._page_sheet.draw(ui, self._page_sheet.draw_content)
        self._name_sheet.draw(ui, self._name_sheet.draw_content)

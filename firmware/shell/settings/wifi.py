"""Finding, joining and forgetting Wi-Fi networks."""

from functools import partial

from tapdeck.device.connections import Hotspot, Network, NetworkStatus
from tapdeck.engine.ui import Scroller, Sheet, Ui, icons, theme
from tapdeck.firmware.shell import keyboard
from tapdeck.firmware.shell.page import DIM_ON_NIGHT, LINK_PITCH, TOP, Page, link
from tapdeck.firmware.shell.screen import Navigator

LIST = (0.0, TOP + 24, 360.0, 640 - TOP - 24)
RESCAN_SECONDS = 10.0
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 64


class WifiPage(Page):
    name = "wifi"
    title = "Wi-Fi"

    def __init__(self, navigator: Navigator, network: Network) -> None:
        super().__init__(navigator)
        self._network = network

    def summary(self) -> str:
        return self._network.status().joined or ""

    def enter(self) -> None:
        self._list = Scroller(bar_colour="#FFFFFF55")
        self._sheet = Sheet("network", top=480)
        self._chosen = ""
        self._scan_in_seconds = 0.0

    def advance(self, seconds: float, *, stalled: bool) -> None:
        self._scan_in_seconds -= seconds
        if self._scan_in_seconds <= 0:
            self._scan_in_seconds = RESCAN_SECONDS
            self._network.scan()

    def draw_content(self, ui: Ui) -> None:
        status = self._network.status()
        colour = theme.GOLD if status.problem else DIM_ON_NIGHT
        ui.text(_headline(status), 18, TOP + 4, 14, colour, fit=326)
        hotspots = sorted(status.hotspots, key=partial(_rank, status))
        with self._list.view(ui, LIST, LINK_PITCH * len(hotspots) + 6):
            for row in self._list.rows(LINK_PITCH, len(hotspots)):
                spot = hotspots[row]
                mark = (
                    icons.CHECK
                    if spot.name == status.joined
                    else icons.LOCK
                    if spot.locked
                    else None
                )
                name, choose = f"network.{spot.name}", partial(self._choose, spot)
                top, detail = LIST[1] + row * LINK_PITCH, _detail(status, spot)
                link(ui, name, top, choose, icons.WIFI, spot.name, detail, mark)
        self._sheet.draw(ui, self._draw_saved_network)

    def _choose(self, spot: Hotspot) -> None:
        self._chosen = spot.name
        if spot.saved:
            self._sheet.open()
        elif spot.locked:
            self.open(PasswordPage(self.navigator, self._network, spot.name))
        else:
            self._join()

    def _draw_saved_network(self, ui: Ui) -> None:
        ui.text(self._chosen, 180, 522, 25, align="centre", fit=328)
        joined = self._network.status().joined == self._chosen
        ui.button("close", (16, 562, 100, 60), self._sheet.close, "Close")
        ui.button("forget", (124, 562, 106, 60), self._forget, "Forget", style=theme.CAUTION)
        rect = (238, 562, 106, 60)
        ui.button("join", rect, self._join, "Join", style=theme.GO, enabled=not joined)

    def _join(self) -> None:
        self._sheet.close()
        self._network.join(self._chosen, None)

    def _forget(self) -> None:
        self._sheet.close()
        self._network.forget(self._chosen)


class PasswordPage(Page):
    """Its title is the network's name."""

    name = "password"

    def __init__(self, navigator: Navigator, network: Network, title: str) -> None:
        super().__init__(navigator)
        self._network, self.title = network, title

    def enter(self) -> None:
        self._keyboard = keyboard.Keyboard(LONGEST_PASSWORD)

    def draw_content(self, ui: Ui) -> None:
        self._keyboard.draw_field(ui, (16, TOP + 60, 328, 58), "Wi-Fi password")
        rect, ready = (16, TOP + 132, 328, 64), len(self._keyboard.text) >= SHORTEST_PASSWORD
        ui.button("join", rect, self._join, "Join", style=theme.GO, size=22, enabled=ready)
        self._keyboard.draw_keys(ui, 634 - keyboard.HEIGHT)

    def _join(self) -> None:
        self._network.join(self.title, self._keyboard.text)
        self.back()


def _rank(status: NetworkStatus, spot: Hotspot) -> tuple[bool, bool, str]:
    """By name rather than signal, so that rows don't swap under a finger with each scan."""
    return spot.name != status.joined, not spot.saved, spot.name.casefold()


def _headline(status: NetworkStatus) -> str:
    if not status.has_wifi:
        return "No Wi-Fi radio was found."
    if status.problem:
        return status.problem
    if status.joined:
        return f"Online at {status.address}" if status.address else "Joined"
    return "Choose a network." if status.hotspots else "Looking for networks."


def _detail(status: NetworkStatus, spot: Hotspot) -> str:
    if spot.name in (status.joined, status.joining):
        return "Joining" if spot.name == status.joining else "Joined"
    percent = spot.signal_percent
    signal = "Strong" if percent >= 65 else "Fair" if percent >= 35 else "Weak"
    reach = f"{signal} signal" if percent else "Out of range"
    return f"Saved · {reach}" if spot.saved else reach

"""One emulated handheld: a card, a power switch, a touchscreen and a speaker."""

import json
import os
import socket
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from image.emulator import bootloader
from image.emulator.screen import HiddenScreen
from image.host import BuildError, run

QEMU = "qemu-system-aarch64"
HARDWARE = ("-machine", "virt", "-cpu", "cortex-a72", "-m", "1G", "-nodefaults")
# An emulated CPU does not speculate, and is slow at the defences against it. KPTI is the worst, and
# outlasts `mitigations=off`: QEMU empties its TLB at every system call.
KERNEL_ARGUMENTS = (
    "console=ttyAMA0 mitigations=off kpti=0 nokaslr init_on_alloc=0 lsm=capability"
    " cryptomgr.notests"
)
CARD_BYTES = 8_000_000_000 // 2**20 * 2**20
TOUCH_RANGE = 0x7FFF
START_TIMEOUT_S = 60
# Named as a Pi's is, on the first line of the machine's GPIO chip.
ACTIVITY_LED = """/ { leds { compatible = "gpio-leds";
    act { label = "ACT"; gpios = <&{/pl061@9030000} 0 0>; }; }; };"""
LED_REGISTER = 0x9030004


def flash(image: Path, card: Path) -> None:
    """Writes a compressed image to a file the size of an 8 GB card."""
    run("zstd", "--decompress", "--sparse", "--force", "-o", card, image)
    os.truncate(card, CARD_BYTES)


@dataclass
class Machine:
    """`work` holds its sockets, its serial log and its sound. Its network leads nowhere."""

    card: Path
    work: Path
    screen: tuple[int, int] = (720, 1280)
    hidden: bool = True
    """Whether the picture and the sound are kept for a program instead of shown to a person."""
    cores: int = 2
    has_speaker: bool = True
    extra_options: Sequence[str] = ()
    extra_kernel_arguments: Sequence[str] = ()
    extra_device_tree: str = ""
    ssh_port: int | None = None
    """The port of 127.0.0.1 that leads to its SSH. Without one it has no network card."""
    write_log: Path | None = None
    """Where each write and flush of the card is recorded, as Linux's dm-log-writes would."""
    _process: subprocess.Popen[bytes] | None = field(default=None, init=False)
    _hidden_screen: HiddenScreen | None = field(default=None, init=False)

    @property
    def serial_log(self) -> Path:
        return self.work / "serial.log"

    @property
    def log_of_every_boot(self) -> Path:
        return self.work / "boots.log"

    @property
    def sound(self) -> Path:
        return self.work / "sound.wav"

    @property
    def is_on(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def is_led_lit(self) -> bool:
        read = self.ask("human-monitor-command", **{"command-line": f"xp /1wx {LED_REGISTER}"})
        return bool(int(read.split()[-1], 16))

    def power_on(self, tryboot: bool = False) -> None:
        self.cut_power()
        boot = bootloader.load(self.card, tryboot, self.work)
        device_tree = self.work / "virt.dtb"
        qemu = (QEMU, *HARDWARE, "-smp", str(self.cores))
        run(*qemu, "-display", "none", "-machine", f"dumpdtb={_quoted(device_tree)}")
        _extend(device_tree, ACTIVITY_LED + self.extra_device_tree)
        boot.describe_in(device_tree)
        arguments = " ".join([boot.command_line, KERNEL_ARGUMENTS, *self.extra_kernel_arguments])
        files = ("-kernel", boot.kernel, "-initrd", boot.initramfs, "-dtb", device_tree)
        command = [*qemu, *map(str, files), "-append", arguments, *self._devices()]
        if self.hidden:
            self._hidden_screen = HiddenScreen()
            command[:0] = ["env", f"DISPLAY={self._hidden_screen.display}", "SDL_VIDEODRIVER=x11"]
        command[:0] = ["setpriv", "--pdeathsig=KILL"]  # However we end, it ends with us.
        with (self.work / "qemu.log").open("wb") as log:
            self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=log)
        self._wait_for_monitor()

    def cut_power(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
        if self._hidden_screen:
            self._hidden_screen.close()
            self._hidden_screen = None

    def wait_for_exit(self, timeout_s: float | None = None) -> bootloader.Request:
        """QEMU exits at a reboot too, so that the next boot goes through the firmware again."""
        if self._process:
            self._process.wait(timeout_s)
        return bootloader.last_request(self.serial_log.read_text(errors="replace"))

    def screenshot(self) -> Image.Image:
        if not (self._hidden_screen and self.is_on):
            raise BuildError("only a hidden machine that is switched on has a picture to take")
        return self._hidden_screen.picture()

    def press(self, *points: tuple[float, float]) -> None:
        """A finger for each point, all in one report. Points run from 0 to 1."""
        events = []
        for slot, point in enumerate(points):
            events.append(_touch("begin", slot, slot))
            for axis, share in zip("xy", point, strict=True):
                events.append(_touch("data", slot, slot, axis, round(share * TOUCH_RANGE)))
        self.ask("input-send-event", events=events)

    def lift(self, fingers: int) -> None:
        self.ask("input-send-event", events=[_touch("end", slot, -1) for slot in range(fingers)])

    def ask(self, command: str, **arguments: object) -> Any:
        """One command of QEMU's machine protocol."""
        with socket.socket(socket.AF_UNIX) as monitor, monitor.makefile() as lines:
            monitor.settimeout(START_TIMEOUT_S)
            monitor.connect(str(self.work / "monitor"))
            replies = (r for r in map(json.loads, lines) if "return" in r or "error" in r)
            for name, given in (("qmp_capabilities", {}), (command, arguments)):
                monitor.sendall(json.dumps({"execute": name, "arguments": given}).encode())
                reply = next(replies, {"error": {"desc": "it stopped"}})
                if "error" in reply:
                    raise BuildError(f"QEMU refused {name}: {reply['error']['desc']}")
        return reply["return"]

    def _devices(self) -> list[str]:
        width, height = self.screen
        logs = f"path={_quoted(self.serial_log)},logfile={_quoted(self.log_of_every_boot)}"
        return [
            *("-no-reboot", "-chardev", f"file,id=log,{logs},logappend=on"),
            *("-serial", "chardev:log"),
            *("-qmp", f"unix:{_quoted(self.work / 'monitor')},server=on,wait=off"),
            *("-drive", f"if=none,id=card,{self._card_driver()}"),
            *("-device", "virtio-blk-pci,drive=card", "-device", "virtio-rng-pci"),
            # The host does the drawing, as a Pi's GPU would.
            *("-display", "sdl,gl=on,show-cursor=on"),
            *("-device", f"virtio-gpu-gl-pci,xres={width},yres={height}"),
            *("-device", "virtio-multitouch-pci", "-device", "i6300esb"),
            *self._speaker(),
            *self._network(),
            *self.extra_options,
        ]

    def _card_driver(self) -> str:
        if self.write_log is None:
            return f"format=raw,file={_quoted(self.card)}"
        self.write_log.write_bytes(b"")
        files = f"file.filename={_quoted(self.card)},log.filename={_quoted(self.write_log)}"
        # The guest's flushes are recorded, and the host need not carry them out.
        return f"driver=blklogwrites,{files},file.cache.no-flush=on,log.cache.no-flush=on"

    def _speaker(self) -> list[str]:
        if not self.has_speaker:
            return []
        output = f"wav,path={_quoted(self.sound)}" if self.hidden else "sdl"
        card = "virtio-sound-pci,audiodev=speaker,streams=1"
        return ["-audiodev", f"{output},id=speaker", "-device", card]

    def _network(self) -> list[str]:
        if self.ssh_port is None:
            return []
        wire = f"user,id=wire,restrict=on,hostfwd=tcp:127.0.0.1:{self.ssh_port}-:22"
        return ["-netdev", wire, "-device", "virtio-net-pci,netdev=wire,romfile="]

    def _wait_for_monitor(self) -> None:
        deadline = time.monotonic() + START_TIMEOUT_S
        while self.is_on and time.monotonic() < deadline:
            with suppress(OSError, BuildError):
                self.ask("query-status")
                return
            time.sleep(0.1)
        self.cut_power()
        raise BuildError(f"QEMU did not start: {(self.work / 'qemu.log').read_text().strip()}")


def _extend(device_tree: Path, source: str) -> None:
    usual = run("dtc", "--in-format=dtb", "--out-format=dts", device_tree)
    run("dtc", "--in-format=dts", "--out-format=dtb", "--out", device_tree, stdin=usual + source)


def _touch(kind: str, slot: int, finger: int, axis: str = "x", value: int = 0) -> dict[str, object]:
    data = {"type": kind, "slot": slot, "tracking-id": finger, "axis": axis, "value": value}
    return {"type": "mtt", "data": data}


def _quoted(path: Path) -> str:
    """QEMU's options are split at single commas."""
    return str(path).replace(",", ",,")

"""A screen that nobody is looking at. QEMU can lend the host's OpenGL only through a window."""

import subprocess

from PIL import Image, ImageGrab

from image.host import BuildError, run

# Room for the largest window, wherever it opens.
DESK = "2400x2400x24"


class HiddenScreen:
    def __init__(self) -> None:
        # It says which display it took, and ends by itself when QEMU does.
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            DESK,
            "-nolisten",
            "tcp",
            "-terminate",
        ]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self._server.stdout
        with self._server.stdout as said:
            number = said.readline().decode().strip()
        if not number:
            raise BuildError("Xvfb did not start")
        self.display = f":{number}"

    def picture(self) -> Image.Image:
        """What QEMU's window shows."""
        find = ("search", "--sync", "--onlyvisible", "--name", "QEMU")
        said = run(
            "env", f"DISPLAY={self.display}", "xdotool", *find, "getwindowgeometry", "--shell"
        )
        at = {name: int(value) for name, value in (line.split("=") for line in said.split())}
        box = (at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"])
        return ImageGrab.grab(box, xdisplay=self.display).convert("RGB")

    def close(self) -> None:
        self._server.terminate()
        self._server.wait()

"""Reading this process's figures from /proc."""

import re
from pathlib import Path


def own_figure(file: str, name: str) -> int:
    """The number after `name:` in that file of /proc/self."""
    text = Path("/proc/self", file).read_text()
    return int(re.findall(rf"^{name}:\s+(\d+)", text, re.MULTILINE)[0])

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from PIL import Image


def test_the_wheel_plays_every_game_and_makes_a_leaderboard_away_from_the_checkout(
    tmp_path, pytestconfig
):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=pytestconfig.rootpath, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    # Without `site`, the checkout's .pth file is never read; the libraries are named instead.
    libraries = Path(Image.__file__).parents[1]
    environment = {**os.environ, "PYTHONPATH": f"{site}:{libraries}"}
    games = ("dot-and-cross", "pen-dig", "idle-house-build")
    script = "".join(f"open {game}\nshot {game}.png\n" for game in games)
    command = [sys.executable, "-S", "-m", "tapdeck", "script", "--size", "180x320"]
    subprocess.run(command, input=script, text=True, cwd=tmp_path, env=environment, check=True)
    server = "from tapdeck.leaderboard import database, page; database.Database('sqlite:///scores')"
    server += "; [page._templates.get_template(name) for name in ('page.html', 'page.css')]"
    subprocess.run([sys.executable, "-S", "-c", server], cwd=tmp_path, env=environment, check=True)
    for game in games:
        assert len(Image.open(tmp_path / f"{game}.png").getcolors(1 << 20)) > 200

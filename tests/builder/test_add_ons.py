import subprocess
import sys

import pytest

from image import app
from image.host import PROJECT, BuildError


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=PROJECT / "examples/balloon", check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def test_the_example_joins_the_images_app_but_cannot_replace_any_of_it(wheel, tmp_path):
    (installed := tmp_path / "app").mkdir()
    app._add_game(wheel, tmp_path / "first", installed, tmp_path / "libraries")
    assert (installed / "tapdeck_balloon.py").is_file()
    (entry_points,) = installed.glob("*.dist-info/entry_points.txt")
    assert "tapdeck_balloon:Balloon" in entry_points.read_text()
    with pytest.raises(BuildError, match="would replace"):
        app._add_game(wheel, tmp_path / "second", installed, tmp_path / "libraries")

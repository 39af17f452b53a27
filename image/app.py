"""The third layer: the app and its libraries, compiled ahead because the root is read-only."""

import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from image.cache import Cache
from image.host import PROJECT, BuildError, copy_tree, run, run_inside

REQUIREMENTS = PROJECT / "requirements/pi.txt"
PYTHON_VERSION = "3.13"
ENVIRONMENT = "opt/tapdeck/current"
# Only the board's archive has a working lgpio, so the environment sees the system's packages.
VENV_SETTINGS = "home = /usr/bin\ninclude-system-site-packages = true\n"


def libraries_layer(cache: Cache, base: Path) -> Path:
    def make(folder: Path) -> None:
        install_for_arm64(
            folder, "--require-hashes", "--only-binary=:all:", f"--requirements={REQUIREMENTS}"
        )
        for tests in list(folder.glob("numpy/**/tests")):
            shutil.rmtree(tests)
        _compile(base, folder)

    return cache.layer("Python libraries", "libraries", (REQUIREMENTS, base.name), make)


def install_app(root: Path, libraries: Path, add_ons: Sequence[Path]) -> None:
    environment = root / ENVIRONMENT
    packages = environment / f"lib/python{PYTHON_VERSION}/site-packages"
    packages.parent.mkdir(parents=True)
    copy_tree(libraries, packages)
    with TemporaryDirectory() as work:
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", work, cwd=PROJECT)
        app = Path(work) / "app"
        install_for_arm64(app, *Path(work).glob("*.whl"))
        for number, add_on in enumerate(add_ons):
            _add_game(add_on, Path(work) / str(number), app, libraries)
        _compile(root, app)
        copy_tree(app, packages)
    (environment / "pyvenv.cfg").write_text(VENV_SETTINGS)
    (environment / "bin").mkdir()
    (environment / "bin/python").symlink_to("/usr/bin/python3")


def _add_game(add_on: Path, work: Path, app: Path, libraries: Path) -> None:
    """It may bring nothing in place of what is there, and need nothing that is not."""
    install_for_arm64(work, add_on.resolve())
    package = next(iter(distributions(path=[str(work)])))
    if not package.entry_points.select(group="tapdeck.games"):
        raise BuildError(f"{add_on} has no entry point in the group tapdeck.games")
    present = {
        canonicalize_name(each.name) for each in distributions(path=[str(app), str(libraries)])
    }
    for needed in map(Requirement, package.requires or ()):
        applies = not needed.marker or needed.marker.evaluate({"python_version": PYTHON_VERSION})
        if applies and canonicalize_name(needed.name) not in present:
            raise BuildError(f"{add_on} needs {needed.name}, which the image does not have")
    for entry in work.iterdir():
        if (app / entry.name).exists() or (libraries / entry.name).exists():
            raise BuildError(f"{add_on} would replace the image's own {entry.name}")
    copy_tree(work, app)


def install_for_arm64(target: Path, *what: str | Path) -> None:
    platform = (f"--python-version={PYTHON_VERSION}", "--python-platform=aarch64-manylinux_2_39")
    uv = (sys.executable, "-m", "uv", "pip", "install", f"--python={sys.executable}")
    run(*uv, *platform, "--no-deps", "--no-cache", f"--target={target}", *what)
    # These name the build machine's paths.
    shutil.rmtree(target / "bin", ignore_errors=True)
    for file in (*target.glob("*.dist-info/direct_url.json"), *target.glob(".lock")):
        file.unlink()


def _compile(root: Path, folder: Path) -> None:
    run_inside(root, folder, "python3 -m compileall -q -j0 --invalidation-mode unchecked-hash /mnt")

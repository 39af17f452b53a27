"""The last layer: the partitions, the card's image and its checksum."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from image import app, imager, system
from image.bundle import Release
from image.cache import Cache
from image.host import HERE, copy_tree, lay_over, run, step


def build(
    cache: Cache,
    board: Path,
    board_files: Path,
    libraries: Path,
    add_ons: Sequence[Path],
    release: Release,
    target: Path,
) -> None:
    """`board` is a board's layer, and `board_files` holds what it adds to each partition."""
    work = cache.scratch("card")
    root, partitions = work / "root", work / "partitions"
    with step("The app and its services"):
        copy_tree(board / "root", root)
        app.install_app(root, libraries, add_ons)
        system.configure(root, board_files / "root")
        release.stamp(root)
        system.seal(root, partitions / "data")
    with step("Read-only system"):
        run("mkfs.erofs", "--quiet", "-zlz4hc,6", work / "system.erofs", root)
    with step("Partitions"):
        lay_over(board / "boot", partitions / "boot")
        for name in ("boot", "config"):
            for files in filter(Path.is_dir, (HERE / name, board_files / name)):
                lay_over(files, partitions / name)
        folders = (f"--rootpath={partitions}", "--inputpath=.", "--outputpath=.", "--tmppath=tmp")
        run("genimage", f"--config={HERE / 'genimage.cfg'}", *folders, cwd=work)
    with step("Compressing"):
        run("zstd", "-9", "--threads=0", work / "tapdeck.img")
        _publish(work / "tapdeck.img.zst", target)
        imager.write_manifest(work / "tapdeck.img", target)
    with step("Update bundle"):
        bundle = release.bundle(work / "boot.vfat", work / "system.erofs", work)
        _publish(bundle, target.with_name(bundle.name))
    shutil.rmtree(work)


def _publish(image: Path, target: Path) -> None:
    """The checksum is in the form that `sha256sum --check` reads."""
    checksum = imager.sha256_of(image)
    shutil.move(image, target)
    target.with_name(f"{target.name}.sha256").write_text(f"{checksum}  {target.name}\n")

"""The manifest that lets Raspberry Pi Imager 2 offer its settings for our image."""

import hashlib
import json
from datetime import UTC, datetime
from pathlib import Path

SUFFIX = ".rpi-imager-manifest"
MODELS = {"pi5-64bit": "Raspberry Pi 5", "pi4-64bit": "Raspberry Pi 4"}


def sha256_of(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def write_manifest(card: Path, published: Path, address: str | None = None) -> Path:
    """`published` is `card` compressed. It must stay put, or be served from `address`."""
    folder = address or published.resolve().parent.as_uri()
    system = {
        "name": "tapdeck",
        "description": "Boots into the games. For SSH, give a public key and log in as tapdeck.",
        "icon": "",
        "url": f"{folder.removesuffix('/')}/{published.name}",
        "extract_size": card.stat().st_size,
        "extract_sha256": sha256_of(card),
        "image_download_size": published.stat().st_size,
        "release_date": datetime.now(UTC).date().isoformat(),
        "devices": list(MODELS),
        "init_format": "cloudinit",
    }
    # Imager's first page stays empty unless the manifest lists the models itself.
    devices = [
        {"name": name, "description": name, "tags": [tag], "matching_type": "exclusive"}
        for tag, name in MODELS.items()
    ]
    manifest = published.with_name(published.name.removesuffix(".img.zst") + SUFFIX)
    contents = {"imager": {"devices": devices}, "os_list": [system]}
    manifest.write_text(json.dumps(contents, indent=2) + "\n")
    return manifest

"""Laying out a stand-in for part of /sys, /dev or /run."""

from datetime import datetime


def put(folder, **files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, value in files.items():
        (folder / name).write_text(f"{value}\n")
    return folder


def put_board(root, model=5, bootloader="2025-05-08", partition=2):
    """The device tree, as a Pi's firmware leaves it."""
    tree = put(root / "sys/firmware/devicetree/base")
    (tree / "model").write_text(f"Raspberry Pi {model} Model B Rev 1.0\0")
    (tree / "compatible").write_text(f"raspberrypi,{model}-model-b\0brcm,bcm{2707 + model}\0")
    built = int(datetime.fromisoformat(f"{bootloader}T12:00Z").timestamp())
    for name, number in (("build-timestamp", built), ("partition", partition)):
        (put(tree / "chosen/bootloader") / name).write_bytes(number.to_bytes(4))

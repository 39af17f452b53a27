"""A game's own pictures, sounds and models, as people really save them."""

import json
import shutil
import struct
import subprocess
import sys
import weakref
import zlib
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image

from tapdeck import assets
from tapdeck.engine.audio import SAMPLE_RATE
from tapdeck.engine.audio.effect import open_effect
from tapdeck.engine.files import find
from tapdeck.engine.scene import Camera, Light, Model, Scene
from tapdeck.engine.ui import canvas
from tests.engine.test_renderer import Easel
from tests.rigs.game_folder import SOUNDS, GameFolder
from tests.rigs.sound import playing, record_effect

RED = [255, 0, 0]
BLUE = [0, 0, 255]
SQUARE_OBJ = """mtllib square.mtl
v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0
vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
usemtl paint
f 1/1 2/2 3/3 4/4
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    return GameFolder(tmp_path / "game", monkeypatch)


@pytest.fixture(scope="module")
def easel():
    with closing(Easel()) as easel:
        yield easel


def red_over_blue(size=(8, 8)):
    image = Image.new("RGB", size, "red")
    image.paste("blue", (0, size[1] // 2, *size))
    return image


def drawn(easel, folder, arguments):
    return easel.paint(folder.value(f"lambda ui: ui.picture({arguments})"))


def hue(pixel):
    """Which channels are on, whatever the light."""
    return [255 * (level > 100) for level in pixel]


def shown(easel, model, **camera):
    scene = Scene(Camera(50, **camera), Light((0, 0, 1), shadow_texels=0))
    scene.show(model)
    return easel.paint(scene)


def square(**material):
    corners = [(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]
    visual = trimesh.visual.TextureVisuals(
        uv=[(0, 0), (1, 0), (1, 1), (0, 1)],
        material=trimesh.visual.material.PBRMaterial(**material),
    )
    return trimesh.Trimesh(corners, [(0, 1, 2), (0, 2, 3)], visual=visual, process=False)


def save_gltf(folder, mesh, change=lambda header: None):
    for name, contents in mesh.export(file_type="gltf").items():
        (folder / name).write_bytes(contents)
    header = json.loads((folder / "model.gltf").read_text())
    change(header)
    (folder / "model.gltf").write_text(json.dumps(header))


@pytest.mark.parametrize("size", [40, 300, 600])
@pytest.mark.parametrize(("name", "mode"), [("a.png", "RGB"), ("a.png", "P"), ("a.jpg", "CMYK")])
def test_a_picture_is_upright_and_as_large_as_asked(easel, folder, name, mode, size):
    red_over_blue((400, 800)).convert(mode).save(folder / name)
    pixels = drawn(easel, folder, f"{name!r}, 180, 320, {size}")
    assert hue(pixels[320 - size // 4, 180]) == RED
    assert hue(pixels[320 + size // 4, 180]) == BLUE
    assert pixels.any(axis=2).sum() == pytest.approx(size * size / 2, rel=0.02)


def test_a_photograph_is_turned_by_its_exif_tag(easel, folder):
    exif = Image.Exif()
    exif[0x0112] = 6
    red_over_blue((200, 100)).save(folder / "photo.jpg", exif=exif)
    pixels = drawn(easel, folder, "'photo.jpg', 180, 320")
    assert (hue(pixels[400, 160]), hue(pixels[400, 200])) == (BLUE, RED)
    assert hue(drawn(easel, folder, "'photo.jpg', 180, 320, flip=True")[400, 160]) == RED


@pytest.mark.parametrize(("mode", "level"), [("L", 128), ("I;16", 32_896), ("LA", (255, 128))])
def test_grey_is_grey_at_any_depth(easel, folder, mode, level):
    Image.new(mode, (30, 30), level).save(folder / "grey.png")
    assert drawn(easel, folder, "'grey.png', 180, 320")[320, 180].tolist() == [128] * 3


def test_pixel_art_keeps_its_squares(easel, folder):
    red_over_blue().save(folder / "art.png")
    pixels = drawn(easel, folder, "'art.png', 180, 320, 128")
    assert (pixels[318, 180].tolist(), pixels[321, 180].tolist()) == (RED, BLUE)


def test_more_pictures_than_the_atlas_holds_all_show_and_are_uploaded_once(easel, folder):
    for index in range(40):
        Image.new("RGB", (380, 380), (255, index, 0)).save(
            folder / f"{index}.png", compress_level=1
        )
    draw = folder.value("lambda ui: [ui.picture(f'{n}.png', 180, 190 + 5 * n) for n in range(40)]")
    easel.paint(draw)
    assert easel.paint(draw)[2:200:5, 180, 1].tolist() == list(range(40))
    assert easel.renderer.cost.uploaded_bytes == 0


def test_a_crowd_of_pictures_looks_the_same_in_a_draw_of_its_own(easel, folder, monkeypatch):
    red_over_blue().save(folder / "cat.png")
    crowd = "[ui.picture('cat.png', 11 * n, 19 * n, 150, turn=n, opacity=0.8) for n in range(35)]"
    draw = folder.value(
        f"lambda ui: (ui.box(ui.screen, 'teal'), {crowd}, ui.text('Hi', 99, 99, 40))"
    )
    apart = easel.paint(draw)
    draws = easel.renderer.cost.draw_calls
    monkeypatch.setattr(canvas, "OWN_PASS_SQUARE_PIXELS", np.inf)
    assert (abs(easel.paint(draw) - apart).max(axis=2) > 16).mean() < 0.002
    assert easel.renderer.cost.draw_calls < draws <= 5


def test_a_reloaded_game_sees_a_changed_file(easel, folder):
    for colour, size in ((RED, 8), (BLUE, 9)):
        Image.new("RGB", (size, size), tuple(colour)).save(folder / "cat.png")
        assert drawn(easel, folder, "'cat.png', 180, 320")[320, 180].tolist() == colour


def test_a_name_means_the_same_on_every_system(easel, folder):
    (folder / "Art").mkdir()
    red_over_blue().save(folder / "Art/Cat.PNG")
    assert drawn(easel, folder, r"'art\\cat.png', 180, 320").any()
    with pytest.raises(FileNotFoundError, match=r'did you mean "Art/Cat\.PNG"'):
        drawn(easel, folder, "'Cat.jpg', 180, 320")


def png_header(side):
    chunk = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n\0\0\0\r"
        + chunk
        + struct.pack(">I", zlib.crc32(chunk))
        + b"\0\0\0\1IDAT"
    )


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("contents", "complaint"),
    [
        (b"", "not a picture"),
        (png_header(64), "damaged"),
        (png_header(9_000), "too large"),
        (png_header(10_000), "too large"),
        (png_header(60_000), "too large"),
    ],
)
def test_a_bad_picture_is_refused_by_name(easel, folder, contents, complaint):
    (folder / "cat.png").write_bytes(contents)
    with pytest.raises(ValueError, match=rf"cat\.png is {complaint}"):
        drawn(easel, folder, "'cat.png', 180, 320")


def pitch_hz(sound):
    return np.abs(np.fft.rfft(sound[:, 0], SAMPLE_RATE)).argmax()


@pytest.mark.parametrize("kind", [(8_000, 1), (11_025, 2), (96_000, 6), "a440.ogg", "a440.mp3"])
def test_an_effect_keeps_its_pitch_and_length(folder, kind):
    if isinstance(kind, str):
        shutil.copy(SOUNDS / kind, folder / "pop.wav")  # The contents count, and not the ending.
    else:
        folder.add_wav("pop.wav", 0.5, *kind)
    sound = record_effect(folder.value("Soundtrack(['pop.wav'])").effects[0])
    assert pitch_hz(sound) == pytest.approx(440, abs=2)
    assert np.flatnonzero(abs(sound[:, 0]) > 0.05)[-1] / SAMPLE_RATE == pytest.approx(0.5, abs=0.06)


def test_music_loops_without_a_gap_and_stops_when_told(folder):
    folder.add_wav("tune.wav", 0.3, SAMPLE_RATE, 2)
    with playing(folder.value("Soundtrack(song='tune.wav')")) as (audio, speaker):
        heard = []
        for _ in range(10):
            heard.append(speaker.listen(0.3))
            audio.set_tempo(200)
            audio.wait_until_ready()
        assert pitch_hz(heard[0]) == 440
        assert all(np.array_equal(heard[0], later) for later in heard)
        audio.play_music(None)
        speaker.listen(0.5)
        assert not speaker.listen(0.1).any()


def test_sounds_whose_game_was_uninstalled_before_they_were_heard_are_no_fault(folder, caplog):
    folder.add_wav("pop.wav", 0.3)
    soundtrack = folder.value("Soundtrack(['pop.wav'], 'pop.wav')")
    (folder / "pop.wav").unlink()
    with playing(soundtrack) as (audio, speaker):
        audio.play(soundtrack.effects[0])
        assert not speaker.listen(0.3).any()
    assert caplog.messages == []


def test_a_bad_sound_is_refused_by_name(folder):
    folder.add_wav("long.wav", 61, 8_000)
    folder.add_wav("empty.wav", 0)
    (folder / "text.mp3").write_text("<html>Not found</html>")
    assert folder.value("Soundtrack(song='long.wav')").song
    for name, complaint in (
        ("long.wav", "is over 60"),
        ("empty.wav", ""),
        ("text.mp3", "is not a"),
    ):
        with pytest.raises(ValueError, match=f"{name} {complaint}"):
            folder.value(f"Soundtrack([{name!r}])")


@pytest.mark.parametrize("name", ["model.glb", "model.gltf", "square.obj"])
def test_a_texture_is_upright_in_each_format(easel, folder, name):
    square(baseColorTexture=red_over_blue()).export(folder / "model.glb")
    save_gltf(folder, square(baseColorTexture=red_over_blue()))
    red_over_blue().save(folder / "my wood.png")
    (folder / "square.obj").write_bytes(
        f"# Würfel\n{SQUARE_OBJ}".replace("\n", "\r\n").encode("cp1252")
    )
    (folder / "square.mtl").write_text(
        "newmtl paint\nmap_Kd -s 1 1 1 C:\\Art\\my wood.png", "utf-8-sig"
    )
    pixels = shown(easel, folder.value(f"Model.load({name!r})"))
    assert (hue(pixels[295, 180]), hue(pixels[345, 180])) == (RED, BLUE)


def test_textured_and_plain_parts_join_in_one_draw(easel, folder):
    square(baseColorTexture=Image.new("RGB", (4, 4), "red")).export(folder / "red.glb")
    square(baseColorTexture=Image.new("RGB", (600, 300), "blue")).export(folder / "blue.glb")
    (folder / "square.obj").write_text(SQUARE_OBJ)
    (folder / "square.mtl").write_text("newmtl paint\nKd 0 1 0")
    model = Model()
    model.box((0, 4, 0), (1, 1, 1), "yellow")
    for y, name in ((2, "red.glb"), (0, "blue.glb"), (-2, "square.obj")):
        model.add(folder.value(f"Model.load({name!r})"), (0, y, 0))
    hues = [hue(pixel) for pixel in shown(easel, model)[120:421:100, 180]]
    assert hues == [[255, 255, 0], RED, BLUE, [0, 255, 0]]
    assert easel.renderer.cost.draw_calls == 1


def test_a_mirrored_part_is_lit_and_a_texture_may_be_shifted(easel, folder):
    def change(header):
        next(node for node in header["nodes"] if "mesh" in node).update(scale=[-1, 1, 1])
        texture = header["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]
        texture["extensions"] = {"KHR_texture_transform": {"offset": [0, 0.5]}}

    save_gltf(folder, square(baseColorTexture=red_over_blue()), change)
    assert shown(easel, folder.value("Model.load('model.gltf')"))[345, 180].tolist() == RED


def test_a_leaf_shows_from_behind_and_its_shadow_has_its_holes(easel, folder):
    leaf = Image.new("RGBA", (8, 8))
    leaf.paste("red", (0, 0, 4, 8))
    square(baseColorTexture=leaf, alphaMode="MASK", doubleSided=True).export(folder / "leaf.glb")
    model = folder.value("Model.load('leaf.glb')")
    behind = shown(easel, model, yaw_degrees=180)
    assert (hue(behind[320, 155]), hue(behind[320, 205])) == ([0, 0, 0], RED)
    model.box((0, 0, -3), (9, 9, 0.1), "#808080")
    scene = Scene(Camera(50), Light((0, 1, 1)))
    scene.show(model)
    shaded, lit, open_wall = easel.paint(scene)[470, (155, 205, 300), 0]
    assert shaded < lit == open_wall


def test_a_sized_model_stands_on_the_origin(folder):
    trimesh.creation.box((100, 400, 100)).apply_translation((7, 8, 9)).export(folder / "post.glb")
    assert folder.value("Model.load('post.glb', size=2)").mesh().top == pytest.approx(2)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda h: h["buffers"][0].update(uri="../theirs.bin"), "outside the game's folder"),
        (lambda h: h.update(images=[{"uri": "../theirs.png"}]), "outside the game's folder"),
        (lambda h: h.update(images=[{"uri": "lost%20bark.png"}]), "there is no lost bark.png"),
        (lambda h: h.update(extensionsRequired=["KHR_draco_mesh_compression"]), "needs KHR_draco"),
        (lambda h: h["accessors"][0].update(count=10**9), "500,000 triangles"),
        (lambda h: h["asset"].update(version="1.0"), "glTF 2"),
        (lambda h: h.update(bufferViews=[]), "is damaged"),
        (lambda h: h.update(scenes=[{}]), "no triangles"),
    ],
)
def test_a_bad_model_is_refused_by_name(folder, change, complaint):
    save_gltf(folder, square(baseColorTexture=red_over_blue()), change)
    red_over_blue().save(folder / "../theirs.png")
    (folder / "../theirs.bin").write_bytes(bytes(1000))
    with pytest.raises(ValueError, match=rf"model\.gltf .*{complaint}"):
        folder.value("Model.load('model.gltf')")


def test_the_app_starts_without_the_libraries_that_read_files():
    code = "import sys, tapdeck.firmware.runtime.app, tapdeck.scene, tapdeck.audio;"
    check = "assert not {'trimesh', 'miniaudio'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code + check], check=True)


def test_a_files_effect_is_shared_while_a_game_holds_it_and_then_freed():
    folder = Path(assets.__file__).parent.resolve() / "template"
    file = find("pop.wav", [folder], folder)
    effect = open_effect(file)
    assert open_effect(file) is effect
    left = weakref.ref(effect)
    del effect
    assert left() is None

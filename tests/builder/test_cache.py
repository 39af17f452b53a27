import pytest

from image.cache import Cache, digest


def writing(text, made):
    def make(folder):
        made.append(text)
        (folder / "file").write_text(text)

    return make


def test_a_layer_is_made_again_only_when_an_input_changes(tmp_path):
    cache, made = Cache(tmp_path / "cache"), []
    packages = tmp_path / "packages.txt"
    packages.write_text("udev")

    first = cache.layer("Base", "base", [packages], writing("first", made))
    assert cache.layer("Base", "base", [packages], writing("again", made)) == first
    packages.write_text("udev kmod")
    second = cache.layer("Base", "base", [packages], writing("second", made))

    assert made == ["first", "second"]
    assert list(cache.folder.iterdir()) == [second]


def test_an_interrupted_layer_is_never_used_and_costs_no_other(tmp_path):
    cache, made = Cache(tmp_path), []
    good = cache.layer("Base", "base", ["old"], writing("good", made))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.layer("Base", "base", ["new"], interrupted)
    assert (good / "file").read_text() == "good"
    layer = cache.layer("Base", "base", ["new"], writing("whole", made))
    assert [file.name for file in layer.iterdir()] == ["file"]


def test_inputs_do_not_run_together():
    assert digest(["ab", "c"]) != digest(["a", "bc"])

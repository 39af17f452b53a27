import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tapdeck.firmware.services.provision.partition import PASSWORD_ONLY, read_plan
from tests.firmware.services.provision.imager_files import derived_key, imager_1, imager_2

NAMES = [
    "Home",
    " two  spaces ",
    'Zo\xeb\'s "caf\xe9"',
    "back\\slash\\n",
    "\u5bb6 #1: [x]",
    "12;34;",
]
each_imager = pytest.mark.parametrize("imager", [imager_1, imager_2])


@each_imager
@pytest.mark.parametrize("ssid", [name.encode() for name in NAMES])
def test_everything_set_in_imager_is_taken(card, keys, imager, ssid):
    commented = [f"{keys[0]} DESKTOP\\user@pc", f'{keys[1]} work: "old" #2']
    assert card.boot(imager(ssid, "correct horse", commented)) == []
    assert (card.hostname, card.zone) == ("attic", "Europe/Oslo")
    assert card.importer.imported.country == "NO"
    assert card.keys == keys[:2]
    key = derived_key(ssid, "correct horse")
    assert key not in (card.partition / "network-config").read_text()
    assert card.boot() == []
    assert card.networks == {ssid: key}


def test_a_name_that_is_not_utf_8_keeps_its_bytes(card, keys):
    card.boot(imager_2(b"caf\xe9", "", keys))
    assert card.networks == {b"caf\xe9": ""}


@each_imager
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_files_may_have_been_through_notepad(card, keys, imager, encoding):
    ssid = "caf\xe9".encode()
    files = imager(ssid, "correct horse", keys).items()
    saved = {name: data.decode().replace("\n", "\r\n").encode(encoding) for name, data in files}
    assert card.boot(saved) == []
    assert card.boot() == []
    assert (card.keys, card.networks) == (keys, {ssid: derived_key(ssid, "correct horse")})
    left = (card.partition / "network-config").read_bytes().decode(encoding)
    assert f'password: "{"*" * 64}"\r\n' in left


@each_imager
def test_a_password_alone_leaves_ssh_off_and_says_so(card, keys, imager):
    assert card.boot(imager(b"Home", "", [])) == [f"user-data: {PASSWORD_ONLY}"]
    assert card.boot() == [f"user-data: {PASSWORD_ONLY}"]
    assert card.keys == []
    assert card.boot({"authorized_keys": keys[0]}) == []


def test_a_password_without_ssh_is_mentioned_once(card):
    assert card.boot({"user-data": "user:\n  name: pi\n  passwd: $5$salt$hash\n"}) == [
        f"user-data: {PASSWORD_ONLY}"
    ]
    assert card.boot() == []


def test_the_config_file_wins_over_imager(card, keys):
    config = "[system]\nhostname = den\n[wifi]\nssid = Home\npassword = the new one\nhidden = yes"
    card.boot(imager_2(b"Home", "the old one", keys) | {"tapdeck.toml": config})
    assert card.boot() == []
    assert card.networks == {b"Home": "the new one"}
    assert (card.hostname, card.zone) == ("den", "Europe/Oslo")


def test_a_broken_file_is_named_and_lets_nobody_in(card, keys):
    card.boot(imager_2(b"Home", "", keys))
    (notice,) = card.boot({"user-data": "hostname: den\n  users: [\n"})
    assert notice.startswith("user-data, line 2: this is not YAML")
    assert (card.hostname, card.keys) == ("attic", [])


PIECES = ["wifis:", "access-points:", "password:", "users:", "- ", "&a ", "*a", "\n", "\n  ", "x"]


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(max_size=30) | st.lists(st.sampled_from([*PIECES, *"[]{}\"'?!\\"])).map("".join))
def test_any_file_gives_at_worst_a_printable_mistake(card, data):
    for name in ("user-data", "network-config", "authorized_keys", "cmdline.txt"):
        (card.partition / name).write_bytes(data.encode() if isinstance(data, str) else data)
    plan = read_plan(card.partition)
    assert plan.keys == []
    assert all(mistake.isprintable() for mistake in plan.mistakes)

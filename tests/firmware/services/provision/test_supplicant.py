import pytest

from tapdeck.firmware.services.provision.partition import PASSWORD_ONLY

CLASSIC = """ctrl_interface=DIR=/var/run/wpa_supplicant GROUP=netdev
country=GB

network={
\tssid="Caf\xe9 #2"
\tpsk="it's "secret" 1"  # upstairs
}
network={
\tssid=576f726b
\t#psk="secret 2"
\tpsk=%s
\tscan_ssid=1
}
network = {
  ssid = \u201cOpen\u201d
  key_mgmt=NONE
}
""" % ("5e" * 32)


@pytest.mark.parametrize("name", ["wpa_supplicant.conf", "wpa_supplicant.conf.txt"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_network_is_imported_and_no_password_stays(card, name, encoding):
    assert card.boot({name: CLASSIC.replace("\n", "\r\n").encode(encoding)}) == []
    assert card.boot() == []
    assert card.importer.imported.country == "GB"
    meant = {"Caf\xe9 #2".encode(): 'it\'s "secret" 1', b"Work": "5e" * 32, b"Open": ""}
    assert card.networks == meant
    left = (card.partition / name).read_text(encoding)
    assert ("secret" in left, "5e" in left, "upstairs" in left) == (False, False, True)


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ('ssid="A"\nkey_mgmt=WPA-EAP\npassword="kept for now"', "not supported"),
        ('ssid="A"\npks="kept for now"', "needs an ssid, and a psk"),
        ('ssid=Attic\npsk="kept for now"', "put the ssid between"),
        ('ssid="A"\npsk=kept for now', "put the psk between"),
        ('ssid="A" psk="kept for now"', "line 6: this is not a setting"),
    ],
)
def test_a_network_that_is_refused_keeps_its_password_and_costs_no_other(card, lines, advice):
    text = f'network={{\nssid="Home"\npsk="12345678"\n}}\nnetwork={{\n{lines}\n}}'
    (notice,) = card.boot({"wpa_supplicant.conf": text})
    assert advice in notice
    assert card.networks == {b"Home": "12345678"}
    assert (card.partition / "wpa_supplicant.conf").read_text() == text.replace("12345678", "*" * 8)


def test_an_empty_ssh_file_is_told_what_else_it_takes(card, keys):
    assert card.boot({"ssh": ""}) == [f"ssh: {PASSWORD_ONLY}"]
    assert card.boot({"authorized_keys": keys[0]}) == []

"""Files laid out as Raspberry Pi Imager 1.9.6 and 2.0.11 write them, going by its source."""

import hashlib


def derived_key(ssid, password):
    """Imager writes this in place of the password."""
    return hashlib.pbkdf2_hmac("sha1", password.encode(), ssid, 4096, 32).hex()


def imager_1(ssid, password, keys, hostname="attic"):
    login = "  lock_passwd: true\n  ssh_authorized_keys:\n" + "".join(f"    - {k}\n" for k in keys)
    if not keys:
        login = "  lock_passwd: false\n  passwd: $5$salt$hash\n\nssh_pwauth: true\n"
    user_data = (
        f"#cloud-config\nhostname: {hostname}\nmanage_etc_hosts: true\npackages:\n- avahi-daemon\n"
        'apt:\n  conf: |\n    Acquire {\n      Check-Date "false";\n    };\n\n'
        f"users:\n- name: pi\n  groups: users,adm,sudo\n  shell: /bin/bash\n{login}\n"
        'timezone: Europe/Oslo\nkeyboard:\n  model: pc105\n  layout: "no"\n'
    )
    network = (
        "version: 2\nwifis:\n  renderer: networkd\n  wlan0:\n    dhcp4: true\n    optional: true\n"
        f'    access-points:\n      "{ssid.decode()}":\n'
        f'        password: "{derived_key(ssid, password) if password else ""}"\n'
    )
    return _files(user_data, network)


def imager_2(ssid, password, keys, hostname="attic"):
    listed = "".join(f'    - "{key}"\n' for key in keys)
    user_data = (
        f"#cloud-config\nmanage_resolv_conf: false\n\nhostname: {hostname}\n"
        "manage_etc_hosts: true\npackages:\n- avahi-daemon\ntimezone: Europe/Oslo\n"
        'user:\n  name: pi\n  shell: /bin/bash\n  lock_passwd: false\n  passwd: "$y$j9T$s$h"\n'
        + (f"  ssh_authorized_keys:\n{listed}" if keys else "")
        + f"  sudo: null\nssh_pwauth: {'false' if keys else 'true'}\n"
        "runcmd:\n  - [ systemctl, enable, --now, ssh ]\n"
    )
    plain = (set(range(0x20, 0x7F))) - set(b'"\\')
    escapes = {ord('"'): '\\"', ord("\\"): "\\\\"}
    name = "".join(chr(b) if b in plain else escapes.get(b, f"\\x{b:02x}") for b in ssid)
    secret = f'password: "{derived_key(ssid, password)}"'
    if not password:
        secret = "auth:\n            key-management: none"
    network = (
        "network:\n  version: 2\n  ethernets:\n    eth0:\n      dhcp4: true\n"
        '  wifis:\n    wlan0:\n      dhcp4: true\n      regulatory-domain: "NO"\n'
        f'      access-points:\n        "{name}":\n          {secret}\n      optional: true\n'
    )
    return _files(user_data, network)


def _files(user_data, network):
    return {
        "user-data": user_data.encode(),
        "network-config": network.encode(),
        "cmdline.txt": b" cfg80211.ieee80211_regdom=NO",
    }

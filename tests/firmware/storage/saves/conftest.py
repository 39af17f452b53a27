import pytest

from tests.firmware.storage.saves.card import Card, Faults


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path / "data")


@pytest.fixture
def faults(monkeypatch):
    return Faults(monkeypatch)

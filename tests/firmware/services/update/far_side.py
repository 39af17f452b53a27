"""`tapdeck-update` on a Raspberry Pi OS that is a folder, with no waiting about."""

import os
import sys
from pathlib import Path

from tapdeck.firmware.services.update import agent, trial, updater
from tapdeck.firmware.storage.update_record import Files

if __name__ == "__main__":
    trial.STEADY_SECONDS = 0
    agent.LOOK_EVERY_SECONDS = updater.LOOK_EVERY_SECONDS = 0.05
    agent.serve(Files(Path(os.environ["PI"])), sys.argv[1:])

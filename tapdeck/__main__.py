"""The `tapdeck` command."""

import faulthandler
import os
import sys


def main() -> None:
    # Our matrices are tiny, and a pool of BLAS threads would only spin and take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if faulthandler.is_enabled():  # As it is under systemd, for the crash report.
        # Reading the other threads as they run can crash it before it reaches the frozen one.
        faulthandler.enable(all_threads=False)
    if sys.argv[1:]:
        from tapdeck.firmware.cli.commands import run

        run()
    else:  # How the handheld boots, without waiting for the argument parser to load.
        from tapdeck.firmware.cli.launch import play

        play()


if __name__ == "__main__":
    main()

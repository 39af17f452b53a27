"""What the player is told when a save goes wrong. The log has the details."""

import errno

from tapdeck.firmware.storage.saves.codec import DamagedError, NewerError

_CANT_SAVE_BECAUSE = {
    errno.ENOSPC: "the storage is full",
    errno.EDQUOT: "the storage is full",
    errno.EROFS: "the storage is read-only",
    errno.EACCES: "the save folder is read-only",
}


def cant_save(error: BaseException) -> str:
    code = error.errno if isinstance(error, OSError) else None
    reason = _CANT_SAVE_BECAUSE.get(code or 0, "the storage isn't working")
    return f"Can't save: {reason}. You can keep playing."


def cant_load(title: str, fault: Exception, *, has_backup: bool) -> str:
    if isinstance(fault, DamagedError):
        problem = "was damaged"
    elif isinstance(fault, NewerError):
        problem = "is from a newer version"
    else:
        problem = "can't be opened"
    outcome = "Using an earlier one." if has_backup else "Starting again."
    return f"{title}: the save {problem}. {outcome}"

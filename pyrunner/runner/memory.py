"""How much memory a process holds."""

import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import psutil

# macOS's rusage_info_v0, in 64-bit words: its size, and the place of ri_phys_footprint.
_USAGE_WORDS, _FOOTPRINT = 12, 9


def megabytes_of(process: "psutil.Process") -> float:
    resident = process.memory_info().rss
    if sys.platform == "darwin":
        import ctypes

        # macOS compresses a growing process's pages, and they then no longer count as resident.
        resident = max(resident, footprint(ctypes.CDLL(None), process.pid))
    return resident / 2**20


def footprint(system: Any, pid: int) -> int:
    """0 if the system will not say."""
    import ctypes

    usage = (ctypes.c_uint64 * _USAGE_WORDS)()
    system.proc_pid_rusage(pid, 0, usage)
    return int(usage[_FOOTPRINT])

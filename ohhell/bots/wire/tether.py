"""Starting a process that cannot outlive this one, even after `kill -9`, and nor can its own children."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import TypeAlias

Command: TypeAlias = str | Sequence[str]
Tethered: TypeAlias = tuple[Popen[bytes], Callable[[], None]]
"""A process with all three streams piped, and what ends it."""

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMITS = 9
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x0101

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    def start_tethered(command: Command, env: Mapping[str, str] | None) -> Tethered:
        """Windows ends a job's processes when its last handle closes, however that comes about."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=env, creationflags=flags)
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        handle = wintypes.HANDLE(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, process.pid))
        kernel.AssignProcessToJobObject(job, handle)
        kernel.CloseHandle(handle)

        def end() -> None:
            kernel.CloseHandle(job)
            process.kill()
            process.wait()

        return process, end

else:

    def start_tethered(command: Command, env: Mapping[str, str] | None) -> Tethered:
        """A guard leads the process's group, and kills the group when its pipe from us closes.

        Being a process, it works while a bot holds the interpreter's lock. The group also keeps
        the terminal's Ctrl+C for us alone.
        """
        script = "trap '' HUP INT TERM; read _; kill -s KILL 0"
        guard = Popen(["/bin/sh", "-c", script], stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
        try:
            process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=env, process_group=guard.pid)
        except BaseException:
            guard.communicate()
            raise

        def end() -> None:
            with suppress(OSError):
                os.killpg(guard.pid, signal.SIGKILL)
            process.kill()  # It may have left the group.
            process.wait()
            guard.communicate()

        return process, end

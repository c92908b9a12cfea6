"""Sets up what is needed, then runs `ohhell`: `python tools/play.py [ARGS]`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import prepare, variables


def main() -> int:
    command = [str(prepare("play")), "-P", "-m", "ohhell", *sys.argv[1:]]
    if sys.platform != "win32":
        os.execve(command[0], command, variables())
    # Windows cannot replace a process, so this one waits, and leaves Ctrl+C to the game.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=variables())


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)

"""Sets up what is needed, then runs every check: `python tools/check.py [PYTEST ARGS]`."""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, install_packages, prepare, say, variables

PACKAGES = (
    "xvfb", "xdotool", "libgl1", "libgl1-mesa-dri", "libxrender1", "libfontconfig1", "pulseaudio",
    "pulseaudio-utils",
)  # fmt: skip
CHECKS = {
    "lint": ["-m", "ruff", "check"],
    "format": ["-m", "ruff", "format", "--check"],
    "types": ["-m", "mypy"],
    # import-linter has no `-m`, and its script would keep the path of a clone that has since moved.
    "imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
    "tests": ["-m", "pytest", "-q", "--numprocesses", "2", *sys.argv[1:]],
}


def main() -> int:
    python = prepare("dev")
    if sys.platform == "linux":  # The window's tests run under Xvfb, and the sound's under PulseAudio.
        install_packages(PACKAGES, "Testing the window and the sound")
    env = {**variables(), "PATH": f"{python.parent}{os.pathsep}{os.environ.get('PATH', '')}"}
    failed = []
    for name, words in CHECKS.items():
        say(f"== {name}")
        if subprocess.call([str(python), *words], cwd=ROOT, env=env):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

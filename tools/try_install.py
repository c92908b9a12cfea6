"""Installs the project as a user would, and plays it: `.venv/bin/python tools/try_install.py`.

Once from a built wheel and once from a `git+file:` URL, each into an empty environment outside the clone.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from ohhell.language import languages
from tools.environment import ROOT, program

UV = (sys.executable, "-m", "uv", "--quiet")
ENTER_ALONE = "\n" * 1000


def build_wheel(source: Path, folder: Path) -> Path:
    subprocess.run([*UV, "build", "--wheel", "--out-dir", folder, source], check=True)
    return next(folder.glob("*.whl"))


def install_and_play(package: str, folder: Path, codes: list[str]) -> dict[str, object]:
    """Plays a short game against every level, in each of these languages, and returns a score sheet."""
    venv, home = folder / "venv", folder / "home"
    subprocess.run([*UV, "venv", "--python", sys.executable, venv], check=True)
    subprocess.run([*UV, "pip", "install", "--python", program(venv, "python"), package], check=True)
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | {
        "OHHELL_HOME": str(home)
    }

    def ohhell(*words: str | Path) -> str:
        command = [program(venv, "ohhell"), *words]
        done = subprocess.run(command, input=ENTER_ALONE.encode(), capture_output=True, cwd=folder, env=env)
        if done.returncode or done.stderr:
            raise RuntimeError(f"ohhell {words[0]}: {done.stderr.decode(errors='replace')}")
        return done.stdout.decode(errors="replace")

    bots = "novice,cautious,steady,bold,strong,expert"
    play = ("play", "--text", "--seed", "1", "--bots", bots, "--rules", '{"sequence": [2, 1]}')
    if len({ohhell("rules", "classic", "--language", code) for code in codes}) < len(codes):
        raise RuntimeError("A language is missing from what was installed.")
    for code in codes:
        ohhell(*play, "--language", code)
    return dict(json.loads(ohhell("sheet", next(home.glob("games/*.json")), "--json")))


def main() -> None:
    for way in ("wheel", "git"):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            package = str(build_wheel(ROOT, folder)) if way == "wheel" else f"git+{ROOT.as_uri()}"
            sheet = install_and_play(package, folder, languages())
        print(f"{way}: finished {sheet['finished']}, totals {sheet['totals']}")


if __name__ == "__main__":
    main()

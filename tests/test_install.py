"""`tools/try_install.py` also does this from a `git+file:` URL, and in every language."""

import zipfile

from tools.environment import ROOT
from tools.try_install import build_wheel, install_and_play


def test_the_wheel_holds_every_file_and_plays_in_an_empty_environment(tmp_path):
    wheel = build_wheel(ROOT, tmp_path)
    packages = (ROOT / "ohhell", ROOT / "ai" / "ohhell_ai", ROOT / "art" / "ohhell_art")
    files = {
        path.relative_to(package.parent).as_posix()
        for package in packages
        for path in package.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    with zipfile.ZipFile(wheel) as archive:
        assert files <= set(archive.namelist())
    assert install_and_play(str(wheel), tmp_path, ["de"])["finished"]

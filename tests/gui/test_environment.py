"""How tools/play.py finds a Python and the source, on each system."""

import os
import subprocess
import sys
import tomllib
from importlib.metadata import requires
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from tools import environment


@pytest.mark.parametrize(
    ("name", "installed", "chosen"),
    [
        ("linux", {"this": "3.14 linux-x86_64", "python3.13": "3.13 linux-x86_64"}, "this"),
        ("darwin", {"this": "3.9 macosx-14-arm64", "python3": "3.13 macosx-14-arm64"}, "python3"),
        ("win32", {"this": "3.10 win-amd64", "py -3.13": "3.13 win-amd64"}, "py -3.13"),
        ("win32", {"this": "3.13 win-arm64", "py -3.12-64": "3.12 win-amd64"}, "py -3.12-64"),
        ("win32", {"this": "3.13 win32", "py -3.13": "3.13 win32"}, ""),
    ],
)
def test_an_installed_python_is_used_if_the_packages_are_built_for_it(monkeypatch, name, installed, chosen):
    monkeypatch.setattr(environment, "sys", SimpleNamespace(platform=name, executable="this"))

    def output(*words):
        return installed.get(" ".join(words).split(" -c ")[0].split(" -m ")[0], "")

    monkeypatch.setattr(environment, "_output", output)
    assert environment.installed_python() == (chosen.split() or None)


def test_the_links_to_a_clone_with_an_accent_have_none(monkeypatch, tmp_path):
    root = tmp_path / "José"
    links = root / ".venv" / "Lib" / "site-packages" / "_editable_impl_ohhell.pth"
    links.parent.mkdir(parents=True)
    links.write_text(str(root), encoding="utf-8")
    monkeypatch.setattr(environment, "SOURCES", (root, root / "ai"))
    environment.link_sources(root / ".venv")
    paths = links.read_text(encoding="ascii").splitlines()
    assert [os.path.normpath(links.parent / path) for path in paths] == [str(root), str(root / "ai")]


def test_the_source_is_found_when_python_skips_the_links(tmp_path):
    code = (
        "from importlib.util import find_spec as f; assert f('ohhell') and f('ohhell_ai') and f('ohhell_art')"
    )
    skipping_links = [sys.executable, "-S", "-c", code]
    assert subprocess.call(skipping_links, cwd=tmp_path, env=environment.variables()) == 0


def pinned(lock, package, **system):
    lines = (environment.ROOT / "requirements" / f"{lock}.txt").read_text(encoding="utf-8").splitlines()
    pins = [pin for pin in map(Requirement, lines) if pin.name == package]
    return [str(pin.specifier) for pin in pins if not pin.marker or pin.marker.evaluate(system)]


def test_the_locks_ask_only_for_packages_that_are_built_for_the_system():
    assert pinned("play", "pymunk", python_full_version="3.13.1") == ["==6.9.0"]
    assert [pin[:4] for pin in pinned("play", "pymunk", python_full_version="3.14.0")] == ["==7."]
    assert not pinned("dev", "open-spiel", sys_platform="darwin", platform_machine="x86_64")
    assert pinned("dev", "open-spiel", sys_platform="linux", platform_machine="x86_64")


def test_the_package_allows_only_pythons_that_the_pymunk_which_arcade_asks_for_is_built_for():
    project = tomllib.loads((environment.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (pymunk,) = [pin for pin in map(Requirement, requires("arcade")) if pin.name == "pymunk"]
    for version in environment.SUPPORTED:
        (locked,) = pinned("play", "pymunk", python_full_version=f"{version}.0")
        assert (version in SpecifierSet(project["requires-python"])) == (locked[2:] in pymunk.specifier)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has packages to install")
@pytest.mark.parametrize(
    ("user", "ci", "answer", "first_word"),
    [
        (0, "", None, "env"),
        (1000, "true", None, "sudo"),
        (1000, "", None, None),
        (1000, "", "\n", None),
        (1000, "", "y\n", "sudo"),
    ],
)
def test_the_checks_use_sudo_only_in_ci_or_when_told_to(monkeypatch, user, ci, answer, first_word):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(environment.shutil, "which", lambda program: program in ("sudo", "apt-get"))
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: bool(answer), readline=lambda: answer))
    started = []
    monkeypatch.setattr(subprocess, "call", lambda words, **_: started.append(words[0]))
    environment.install_packages(("no-such-package",), "Testing")
    assert started == ([first_word] * 2 if first_word else [])


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a Unix shell")
def test_ctrl_c_is_tested_in_a_background_job_too():
    code = "import tests.conftest, signal; assert signal.getsignal(signal.SIGINT) != signal.SIG_IGN"
    job = ["sh", "-c", '"$0" -c "$1" & wait $!', sys.executable, code]
    assert subprocess.call(job, cwd=environment.ROOT) == 0

# PyInstaller's recipe. build.py runs it, once it has drawn the icon.
import os
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

OURS = ("ohhell", "ohhell_ai", "ohhell_art")
ICON = str(Path(DISTPATH).parent / "icon.png")
# The graphics driver is the system's own, and needs the system's copies of these, not older ones of ours.
SYSTEMS_OWN = ("libstdc++", "libgcc_s", "libGL", "libEGL", "libX11", "libxcb.so", "libfontconfig", "libexpat", "libz.")

found = Analysis(
    [str(Path(SPECPATH) / "app.py")],
    # Bots are found by entry point, and screens and pyglet's back ends are imported by name as they are needed.
    hiddenimports=[name for package in (*OURS, "pyglet") for name in collect_submodules(package, on_error="ignore")],
    datas=[*copy_metadata("ohhell"), *(data for package in OURS for data in collect_data_files(package))],
    excludes=["setuptools", "pkg_resources", "readline", "ssl", "PIL._avif", "PIL.AvifImagePlugin"],
)
if sys.platform == "linux":
    found.binaries = [entry for entry in found.binaries if not entry[0].startswith(SYSTEMS_OWN)]
# Of Babel's thousand locales, the game needs only its own languages.
spoken = {"root", "en", "en_001", "en_GB", *(Path(name).stem for name, *_ in found.datas if name.endswith(".po"))}
found.datas = [entry for entry in found.datas if "locale-data" not in entry[0] or Path(entry[0]).stem in spoken]
# direct_url.json names the folder that the app was built from.
found.datas = [entry for entry in found.datas if not entry[0].endswith("direct_url.json")]
# arcade's own hook makes a folder of its VERSION file, and arcade then warns at every start.
found.datas = [(name.removesuffix(f"{os.sep}VERSION") if name.count("VERSION") == 2 else name, *rest) for name, *rest in found.datas]

code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, name=name, console=console, icon=ICON, exclude_binaries=True, upx=False)
    for name, console in (("Oh Hell", False), ("ohhell", True))
]
folder = COLLECT(*programs, found.binaries, found.datas, name="Oh Hell", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Oh Hell.app",
        icon=ICON,
        bundle_identifier="game.ohhell",
        version=version("ohhell"),
        info_plist={"CFBundleExecutable": "Oh Hell", "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )

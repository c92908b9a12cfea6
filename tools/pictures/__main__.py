"""Pictures of the real program: python -m tools.pictures {screens,films,readme} [--out FOLDER].

`screens` is every screen in every theme at three sizes, `films` a filmstrip of each animation, and `readme`
the pictures in docs/pictures.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from ohhell.app.play.games import Demo, start_game
from ohhell.app.themes import BUILT_IN
from ohhell.bots.roster import DEFAULT_TABLE, default_bots
from ohhell.core.rules import CLASSIC, Rules
from ohhell.core.schedule import schedule
from ohhell.screens import openings
from ohhell.screens.shared.themes import find_theme
from ohhell.screens.table.broadcast.demo import DemoScreen
from ohhell.screens.table.play import PlayScreen
from tools.harness.camera import Camera, camera_on, contact_sheet, scratch_home
from tools.harness.driver import Driver
from tools.harness.remote import ROOT
from tools.harness.staging import staged
from tools.pictures.tour import last_to_follow, sit, tour

SIZES = ("960x600", "1280x800", "2560x1440")
# The stops of the tour that the docs show, each with its file and its theme.
_README = {
    "home with a rating": ("home", "Felt"),
    "choose-a-game": ("games", "Felt"),
    "trick": ("trick", "Felt"),
    "analysis of trick for 4": ("analysis", "Felt"),
    "scoreboard of 6": ("scoreboard", "Dark"),
}
_FILM_FRAMES = 12
_BROADCASTS = {4: (960, 600), 7: (1280, 800)}
"""For a number of players, the smallest window in which every open card can be read."""
_MOVIE_STEP = 0.08
_MOVIE_CAST, _MOVIE_DEAL, _MOVIE_HAND = ("expert", "cautious", "steady", "bold"), 5, 14
"""The moment that is filmed comes within this many moves of its deal, while the hands are still full."""


def screens(driver: Driver, camera: Camera, home: Path, out: Path, sizes: list[str]) -> None:
    """A sheet for each screen and size, with the themes side by side."""
    for name in tour(driver, home):
        chosen = driver.shell.theme
        for size in sizes:
            camera.resize(*map(int, size.split("x")))
            pictures = [_in_theme(driver, camera, theme) for theme in BUILT_IN]
            contact_sheet(pictures, 2).save(out / f"{_slug(name)}-{size}.png", compress_level=1)
        driver.shell.theme = chosen


def films(driver: Driver, camera: Camera, home: Path, out: Path) -> None:
    camera.resize(960, 600)
    for name, seconds in _animations(driver, home):
        frames = []
        for _ in range(_FILM_FRAMES):
            driver.shell.update(seconds / _FILM_FRAMES)
            frames.append(camera.picture().reduce(2))
        contact_sheet(frames, 4).save(out / f"film-{_slug(name)}.png")
    for players, size in _BROADCASTS.items():
        camera.resize(*size)
        contact_sheet(list(_whole_hand(driver, camera, players)), 3).save(out / f"film-demo-of-{players}.png")


def readme(driver: Driver, camera: Camera, home: Path, out: Path) -> None:
    for name in tour(driver, home):
        if name in _README:
            file, theme = _README[name]
            _in_theme(driver, camera, theme).save(out / f"{file}.jpg", quality=88, subsampling=0)
    movie(driver, camera, out)


def movie(driver: Driver, camera: Camera, out: Path) -> None:
    camera.resize(960, 600)
    driver.shell.theme = find_theme("Felt")
    frames = list(_movie(driver, camera))
    palette = contact_sheet(frames[:: len(frames) // 6], 3).quantize(255)
    first, *rest = (frame.quantize(palette=palette) for frame in frames)
    first.save(out / "play.gif", save_all=True, append_images=rest, duration=1000 * _MOVIE_STEP, loop=0)


def _animations(driver: Driver, home: Path) -> Iterator[tuple[str, float]]:
    """Sets each one going, and yields its name and length."""
    shell = driver.shell
    shell.speed = "normal"
    shell.change_settings(tips=False)
    openings.table(shell, start_game(shell.worker, CLASSIC, "You", DEFAULT_TABLE, 7))
    shell.update(0.2)
    yield "deal", 1.6
    sit(driver, home, staged(last_to_follow))
    shell.key("enter")
    yield "play", 0.3
    driver.wait(0.6)
    yield "sweep", 0.55
    shell.key("u")
    yield "undo", 0.6
    last_card = staged(
        lambda state: state.turn == 0 and len(state.hand.plays) > 7, Rules(sequence=(3,)), seed=1
    )
    sit(driver, home, last_card)
    shell.key("enter")
    while not (
        isinstance(table := driver.screen, PlayScreen) and table.timeline.step and table.timeline.step.result
    ):
        driver.wait(0)
    yield "score", 1.4
    shell.key("enter")
    yield "ending", 3.0


def _whole_hand(driver: Driver, camera: Camera, players: int) -> Iterator[Image.Image]:
    """A demo's first hand, at even steps from its deal to its last card."""
    driver.shell.speed = "instant"
    driver.shell.go_home(demo := DemoScreen(driver.shell, Demo(CLASSIC, default_bots(players), _MOVIE_DEAL)))
    moves = players * (schedule(CLASSIC, players)[0] + 1)
    while demo.step <= moves:
        driver.wait(0)
    for frame in range(_FILM_FRAMES):
        demo.seek(1 + frame * (moves - 1) // (_FILM_FRAMES - 1))
        driver.wait(1)
        yield camera.picture()


def _movie(driver: Driver, camera: Camera) -> Iterator[Image.Image]:
    """A broadcast, late in a game: the lead-up to a crux, and the commentary on it."""
    shell = driver.shell
    shell.speed = "instant"
    shell.go_home(demo := DemoScreen(shell, Demo(CLASSIC, _MOVIE_CAST, _MOVIE_DEAL)))

    while len(demo.broadcast.deals) <= _MOVIE_HAND:
        driver.wait(0)
    demo.seek(demo.broadcast.deals[_MOVIE_HAND])
    shell.speed = "normal"
    shell.key("n")
    while demo.step not in demo.broadcast.cruxes:
        driver.wait(0)
    crux = demo.step
    demo.seek(demo.broadcast.lead_up(crux))
    driver.wait(1)
    shell.key("space")
    while demo.step < crux + 12:
        shell.update(_MOVIE_STEP)
        yield camera.picture()


def _in_theme(driver: Driver, camera: Camera, theme: str) -> Image.Image:
    driver.shell.theme = find_theme(theme)
    driver.shell.leave()
    driver.shell.redraw()
    return camera.picture()


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("screens", "films", "readme"))
    parser.add_argument("--out", type=Path, help="default: build/pictures, or docs/pictures for readme")
    parser.add_argument("--size", action="append", help=f"for screens; default: {', '.join(SIZES)}")
    arguments = parser.parse_args()
    out = arguments.out or ROOT / ("docs" if arguments.what == "readme" else "build") / "pictures"
    out.mkdir(parents=True, exist_ok=True)
    with scratch_home() as home, camera_on(driver := Driver(work=0.5)) as camera:
        if arguments.what == "screens":
            screens(driver, camera, home, out, arguments.size or list(SIZES))
        else:
            (films if arguments.what == "films" else readme)(driver, camera, home, out)
        driver.shell.quit()
    print(f"Pictures are in {out}")


if __name__ == "__main__":
    main()

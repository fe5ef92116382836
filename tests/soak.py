"""Random keys, clicks, drops and resizes on every screen. For a long run: python tests/soak.py INPUTS [SEED]"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import psutil
import pygame
from driver import Driver
from fuzz import mangled

from visualizer.app.input import keys
from visualizer.app.system.pauses import tune
from visualizer.formats.write import native
from visualizer.generate import generate
from visualizer.storage import ASSETS

SIZES = [(1024, 768), (1280, 720), (800, 540), (1920, 1080), (1400, 560), (820, 1100)]
# These would end the run, or reach outside its folder.
AVOIDED = {"quit", "system_dialog", "parent", "full_screen"}


def files(random):
    for number in range(30):
        Path(f"mangled{number}.txt").write_bytes(mangled(random))
    for rows, cols in ((1, 1), (1, 40), (60, 2), (150, 150), (520, 700)):
        Path(f"made{rows}x{cols}.txt").write_text(native(generate(rows, cols, "scattered", 1)), "utf-8")
    Path("unsure.txt").write_text("11111\n10001\n10101\n10001\n11111")
    Path("tiny.toml").write_text('title = "Tiny"\ntask = "walk"\nmaze = "SE"')
    return [*sorted(Path().glob("*.t*")), *[Path("unsure.txt"), Path("tiny.toml")] * 4, Path("missing"), Path()]


def soak(user, seed, count):
    """Gives how many inputs each screen took."""
    random, visited, home = Random(seed), Counter(), Path.cwd()
    paths = files(random)
    for _ in range(count):
        visited[user.name] += 1
        roll, spots = random.random(), user.app.stage.spots
        width, height = user.app.window.surface.size
        anywhere = (random.randrange(-9, width + 9), random.randrange(-9, height + 9))
        if user.name == "Browser" and user.screen.folder != home:
            user.press("esc")
        elif roll < 0.6:
            chords = [
                chord
                for chord, command in keys.bindings(user.screen.groups).items()
                if command.action.name not in AVOIDED
            ]
            user.press(random.choice([*chords, "enter", "enter", "tab", "right", "esc"]))
        elif roll < 0.85:
            usable = [
                spot
                for spot in spots
                if not AVOIDED & {spot.action.name, *(getattr(one, "name", "") for one in spot.arguments[:1])}
            ]
            if usable and (rect := random.choice(usable).rect):
                point = (random.randrange(rect.left, rect.right), random.randrange(rect.top, rect.bottom))
                if user.app.stage.spot_at(point) in usable:
                    user.drag(point, *[anywhere] * (roll < 0.65), button=random.choice([1, 1, 1, 3]))
        elif roll < 0.92:
            user.post(pygame.MOUSEMOTION, pos=anywhere)
            user.post(pygame.MOUSEWHEEL, y=random.choice([-3, -1, 1, 3]))
        elif roll < 0.94:
            user.type(random.choice(["7", "12", "가", "-", " ", "\0"]))
        elif roll < 0.99:
            user.post(pygame.DROPFILE, file=str(random.choice(paths).absolute()))
        else:
            user.resize(*random.choice(SIZES))
        user.app.draw()
        user.app.running = True
    return visited


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(SDL_VIDEODRIVER="dummy", XDG_CONFIG_HOME=f"{folder}/.c", XDG_DATA_HOME=f"{folder}/.d")
        driver, total = Driver(program=ASSETS / "listings" / "dfs.py"), Counter()
        tune()
        for part in range(10):
            total += soak(driver, int(sys.argv[2] if sys.argv[2:] else 0) * 10 + part, int(sys.argv[1]) // 10)
            megabytes = psutil.Process().memory_info().rss >> 20
            print(f"{total.total():,} inputs: {megabytes} MB, {sys.getallocatedblocks():,} Python blocks", flush=True)
        print(dict(total))
        driver.close()
        os.chdir("..")

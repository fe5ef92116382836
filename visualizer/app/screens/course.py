"""The map of levels."""

import random
import re
from pathlib import Path

from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.screens.bench import CardsScreen, HuntScreen
from visualizer.app.screens.level import LevelScreen
from visualizer.app.services.settings import Settings
from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.bars import draw_header
from visualizer.draw.canvas import Canvas
from visualizer.draw.course import draw_map, place_of
from visualizer.draw.form import TextField
from visualizer.game.begin import PRACTICE, practice
from visualizer.game.level import Level, course, load_level
from visualizer.game.progress import Progress
from visualizer.maze import Direction
from visualizer.spreadsheet import as_csv
from visualizer.storage import ASSETS, save, unused
from visualizer.words import Phrase, pick, say

PARTS = {"cards": ASSETS / "cards" / "levels", "tracing": ASSETS / "levels"}
SCREENS: dict[str, type[CardsScreen | HuntScreen]] = {"cards": CardsScreen, "hunt": HuntScreen}


class Course(Screen):
    groups = ("map", "window")

    def __init__(self, stage: Stage, settings: Settings, own: list[Level] | None = None) -> None:
        """A teacher's `own` levels take the place of ours."""
        self._stage, self._settings = stage, settings
        self._parts = {"": own} if own else {part: course(folder) for part, folder in PARTS.items()}
        self.handlers = [
            actions.MOVE.does(self._move),
            actions.LEVEL.does(self._level),
            actions.CHOOSE.does(self._choose),
            actions.DROP.does(lambda path: self.play(load_level(path))),
            actions.TAB.does(self._turn_to),
            actions.NEXT_PART.does(
                lambda: self._turn_to(next((part for part in self._parts if part != self.part), self.part))
            ),
            actions.RESULTS.does(self._ask_for_name),
            actions.GAME.does(lambda: stage.close(self)),
        ]
        self.progress = Progress()
        self._turn_to(next(iter(self._parts)))

    def _turn_to(self, part: str) -> None:
        self.part, self.levels = part, self._parts[part]
        unplayed = (at for at, level in enumerate(self.levels) if not self.progress.stars(level.id))
        self.index = next(unplayed, len(self.levels))

    def update(self, seconds: float) -> bool:
        self.tell_trouble()
        return False

    def tell_trouble(self) -> None:
        trouble, self.progress.trouble = self.progress.trouble, None
        if trouble:
            self._stage.show(Dialog(self._stage, say("game.progress"), str(trouble)))

    def draw(self, canvas: Canvas) -> None:
        canvas = canvas.with_room(1000, 620)
        stars = [self.progress.stars(level.id) for level in self.levels]
        body = draw_header(
            canvas,
            say("game.course"),
            f"★ {sum(stars)} / {3 * len(stars)}",
            [(part, say(f"game.part-{part}")) for part in self._parts if part],
            self.part,
            buttons=(actions.RESULTS, actions.LANGUAGE, actions.CLOSE, actions.HELP),
        )
        about = (
            pick(self.levels[self.index].labels, "intro")
            if self.index < len(self.levels)
            else say("game.practice-about")
        )
        draw_map(
            canvas,
            body,
            [*(level.title for level in self.levels), say("game.practice")],
            [*stars, 0],
            self.index,
            about,
        )

    def _ask_for_name(self) -> None:
        name = TextField(say("game.your-name"), "")

        def write() -> None:
            levels = [level for part in self._parts.values() for level in part]
            rows = [(name.text, level.id, level.title, self.progress.stars(level.id)) for level in levels]
            stem = re.sub(r"\W+", "-", f"mazestep {name.text}").strip("-")[:60]
            save(path := unused(Path(f"{stem}.csv").absolute()), as_csv([("name", "level", "title", "stars"), *rows]))
            self._stage.toast(Phrase("app.saved", path=path), 6)

        buttons = [(say("button.save"), write)]
        self._stage.show(Dialog(self._stage, say("keys.results"), say("game.results-why"), [name], buttons))

    def _move(self, way: Direction) -> None:
        row, col = place_of(self.index)
        places = [place_of(index) for index in range(len(self.levels) + 1)]
        target = (row + way[0], col + way[1])
        onward = way[1] == (-1 if row % 2 else 1)  # At the end of a row, the path turns.
        fallback = self.index + abs(way[1]) * (1 if onward else -1)
        self.index = places.index(target) if target in places else max(0, min(fallback, len(places) - 1))

    def _level(self, index: int) -> None:
        self.index = index
        self._choose()

    def _choose(self) -> None:
        in_course = self.index < len(self.levels)
        self.play(
            self.levels[self.index] if in_course else practice(self.progress.missed_share(), random.randrange(10**9))
        )

    def play(self, level: Level) -> None:
        screen = SCREENS.get(level.task, LevelScreen)(self._stage, self._settings, level, self)
        self._stage.show(screen)
        if level.id != PRACTICE:
            screen.introduce()

    def follows(self, level: Level) -> bool:
        """Whether there is a level to go on to after this one."""
        return level.id == PRACTICE or level in self.levels

    def go_on(self, level: Level) -> None:
        if self.follows(level):
            self._level(self.levels.index(level) + 1 if level in self.levels else len(self.levels))

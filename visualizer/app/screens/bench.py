"""Playing a level with cards. Every change runs at once."""

import math
from pathlib import Path

from pygame import Rect

from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.panels.board import BoardPanel
from visualizer.app.screens.finish import Itinerary, finish_level
from visualizer.app.services.settings import Settings
from visualizer.app.services.stage import Screen, Stage
from visualizer.cards.running import filmed
from visualizer.cards.source import written
from visualizer.draw import actions
from visualizer.draw.bars import draw_header
from visualizer.draw.bench import Scene, draw_bench
from visualizer.draw.canvas import Canvas
from visualizer.draw.view import View
from visualizer.game.bench import Bench, Cards, Hunt
from visualizer.game.caption import caption
from visualizer.game.drafts import draft_of, keep_draft
from visualizer.game.level import Level
from visualizer.game.progress import Played
from visualizer.maze import Cell, Direction, Maze
from visualizer.storage import save_text, unused
from visualizer.timeline.moment import Moment
from visualizer.timeline.playback import Playback
from visualizer.words import Phrase, pick, say

LEAST_SPEED, LONGEST_RUN = 5, 9  # steps a second, and seconds
FINISH_DELAY = 1.0  # seconds to see the last step
JUDGED = math.inf  # A program is not judged again until it is changed.
FILE_NAMES = {"python": "mine.py", "java": "Main.java"}


class BenchScreen(Screen):
    """What both tasks share: running, showing and winning."""

    task: Bench

    def __init__(self, stage: Stage, settings: Settings, level: Level, course: Itinerary) -> None:
        self._stage, self._settings, self.level, self.course, self.view = stage, settings, level, course, View()
        self.board = BoardPanel(stage, self.view, lambda: self.playback_maze)
        self.focus: str | None = None
        self.handlers = [
            actions.PLAY.does(lambda: self.playback.toggle()),
            actions.STEP.does(lambda: self._seek(self.playback.position + 1)),
            actions.BACK.does(lambda: self._seek(self.playback.position - 1)),
            actions.LAST.does(lambda: self._seek(self.timeline.last)),
            actions.TIMELINE.on_press(self._seek_pointer),
            actions.TIMELINE.on_drag(lambda _, area: self._seek_pointer(area)),
            actions.SHOW_MAZE.does(self._show),
            actions.HINT.does(self._hint),
            actions.AGAIN.does(self._again),
            actions.CODE_LANGUAGE.does(self._code_language),
        ]

    def _again(self) -> None:
        raise NotImplementedError

    def _judge(self) -> None:
        """Once a run that succeeds has been seen to its end."""
        self._win()

    @property
    def playback_maze(self) -> Maze:
        return self.task.mazes[self.shown]

    def introduce(self) -> None:
        level = self.level
        knows_how = level.task == "cards" and len(self.course.progress.record["levels"]) > 1
        words = pick(level.labels, "intro") + f"\n\n{say(f'game.how-{level.task}')}" * (not knows_how)
        self._stage.show(Dialog(self._stage, level.title, words.strip()))

    def _run(self) -> None:
        """Show the first maze on which the program is wrong or, with none, the largest that has something to find."""
        task = self.task
        task.code_language = self.view.code_language = self._settings.code_language
        self.results, self._ended_for = task.results(), 0.0
        wrong = [at for at, one in enumerate(self.results) if not one.is_right]
        sizes = [
            len(maze.walls) * (one.value not in (False, -1)) for maze, one in zip(task.mazes, self.results, strict=True)
        ]
        self._show(wrong[0] if wrong else sizes.index(max(sizes)))

    def _show(self, index: int) -> None:
        task = self.task
        if index < len(task.mazes):
            self.shown, task.feedback = index, None
            self.timeline = filmed(self.level.function, task.program, task.mazes[index], task.code_language)
            self._card_at = written(task.function, task.program, "python").card_at
            self.playback = Playback(self.timeline)
            self.playback.toggle()

    def _seek(self, index: int) -> None:
        self.task.feedback = None
        self.playback.seek(index)

    def _seek_pointer(self, area: Rect) -> None:
        if pointer := self._stage.pointer:
            self._seek(round((pointer[0] - area.left) / max(area.w, 1) * self.timeline.last))

    def update(self, seconds: float) -> bool:
        playback, was_playing = self.playback, self.playback.playing
        playback.update(seconds, max(LEAST_SPEED, self.timeline.last // LONGEST_RUN))
        self.view.playing = playback.playing
        if not (playback.at_end and self.task.succeeds(self.results)) or self._ended_for > FINISH_DELAY:
            return was_playing
        self._ended_for += seconds
        if self._ended_for > FINISH_DELAY:
            self._judge()
        return True

    def closed(self) -> None:
        """A win counts though its last steps were not watched."""
        if self._ended_for <= FINISH_DELAY and self.task.succeeds(self.results) and not self.level.any_maze:
            self._record_win()

    def _record_win(self) -> None:
        self.task.won = True
        self.course.progress.add(Played(self.level.id, self.level.title, self.task.stars, {}, {}))

    def _win(self) -> None:
        self._record_win()
        finish_level(self._stage, self._settings, self, self.level, self.task, self.course, self._again)

    def draw(self, canvas: Canvas) -> None:
        canvas, task = canvas.with_room(1120, 660), self.task
        can_arrange = self.level.task == "cards"
        buttons = (*[actions.SAVE_CARDS] * self.level.any_maze, actions.CODE_LANGUAGE, actions.AGAIN, actions.CLOSE)
        body = draw_header(canvas, self.level.title, buttons=(*buttons, actions.HINT, actions.HELP))
        moment, notes = Moment(self.timeline, self.playback.position), self.timeline.run.notes
        lit = self._card_at.get(notes.lines[moment.index - 1]) if notes and moment.index else None
        said = caption(task, moment, self.results[self.shown], lit)
        scene = Scene(moment, self.results, self.shown, lit, self.focus, said, can_arrange)
        self.board.drawn = draw_bench(canvas, body, task, self.view if can_arrange else self.board.pointing(), scene)

    def _hint(self) -> None:
        self.playback.pause()
        self.task.hint()

    def _code_language(self) -> None:
        self._settings.turn("code_language")
        self._run()


class CardsScreen(BenchScreen):
    groups = ("cards", "bench", "window")
    task: Cards

    def __init__(self, stage: Stage, settings: Settings, level: Level, course: Itinerary) -> None:
        super().__init__(stage, settings, level, course)
        self.handlers = [
            *self.handlers,
            actions.MOVE.does(self._move_focus),
            actions.USE_CARD.does(lambda: self._use(self.focus) if self.focus else self._move_focus((0, 1))),
            actions.BOARD.does(lambda _: self.playback.toggle()),
            actions.CARD.does(self._use),
            actions.CARD.on_drag(lambda _, name: self._drag(name)),
            actions.PILE.does(lambda at: self._move_focus((0, 1 if at is None else -1))),
            actions.RAISE_CARD.does(lambda: self._shift(-1)),
            actions.LOWER_CARD.does(lambda: self._shift(1)),
            actions.SAVE_CARDS.does(self._save),
        ]
        assert level.maze
        self.task = Cards(level, level.maze)
        self.task.arrange(draft_of(level))
        self._run()
        if course.progress.stars(level.id):
            self._ended_for = JUDGED

    def _again(self) -> None:
        assert self.level.maze
        self.task, self.focus = Cards(self.level, self.level.maze), None
        self._run()

    def closed(self) -> None:
        super().closed()
        self._stage.attempt(lambda: keep_draft(self.level, self.task.program))

    def _move_focus(self, way: Direction) -> None:
        columns = [column for column in (list(self.task.program), self.task.spare) if column]
        column = next((column for column in columns if self.focus in column), None)
        at = column.index(self.focus) + way[0] if column and self.focus else 0
        if way[1] or not column:
            column = columns[0 if way[1] < 0 else -1]
        self.focus = column[max(0, min(at, len(column) - 1))]

    def _use(self, name: str) -> None:
        """A spare card goes to the end of the program, and one in the program goes back."""
        task = self.task
        column = list(task.program) if name in task.program else task.spare
        at, rest = column.index(name), [other for other in column if other != name]
        self.focus = self.focus and (rest[min(at, len(rest) - 1)] if rest else name)  # It stays in its column.
        if name in task.program:
            task.remove(name)
        else:
            task.place(name, len(task.program))
        self._run()

    def _place(self, name: str, at: int) -> None:
        before = self.task.program
        self.task.place(name, max(at, 0))
        if self.task.program != before:
            self._run()

    def _shift(self, by: int) -> None:
        if self.focus and self.focus in self.task.program:
            self._place(self.focus, self.task.program.index(self.focus) + by)

    def _drag(self, name: str) -> None:
        """It takes the place of the card that it is over."""
        spot, program = self._stage.spot_at(self._stage.pointer), self.task.program
        if not spot or spot.action not in (actions.CARD, actions.PILE):
            return
        (under,) = spot.arguments
        if under in program:
            self._place(name, program.index(under))
        elif isinstance(under, int):
            self._place(name, under - (name in program[:under]))
        elif name in program:
            self._use(name)

    def _judge(self) -> None:
        if self.level.any_maze:
            self._stage.work(say("card.judging"), self.task.opponent, self._meet)
        else:
            self._win()

    def _meet(self, opponent: Maze | None) -> None:
        if not opponent:
            self._win()
            return
        self.task.mazes[len(self.level.more_mazes) + 1 :] = [opponent]
        self._run()
        self._ended_for = JUDGED
        self._stage.toast(Phrase("card.opponent"), 5)

    def _save(self) -> None:
        language = self.task.code_language
        save_text(
            path := unused(Path(FILE_NAMES[language]).absolute()),
            written(self.task.function, self.task.program, language).text,
        )
        self._stage.toast(Phrase("app.saved", path=path), 6)


class HuntScreen(BenchScreen):
    groups = ("hunt", "bench", "window")
    task: Hunt

    def __init__(self, stage: Stage, settings: Settings, level: Level, course: Itinerary) -> None:
        super().__init__(stage, settings, level, course)
        self.handlers = [
            *self.handlers,
            actions.MOVE.does(self.board.move),
            actions.TOGGLE_WALL.does(lambda: self._toggle(self.board.focus)),
            actions.BOARD.does(lambda grid: self._toggle(self.board.cell_under_mouse(grid))),
        ]
        self._again()

    def _again(self) -> None:
        assert self.level.maze
        self.task = Hunt(self.level, self.level.maze)
        self._run()

    def _toggle(self, cell: Cell | None) -> None:
        if cell:
            self.task.toggle(cell)
        if cell and not self.task.feedback:
            self._run()

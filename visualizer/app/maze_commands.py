"""The actions of the key table's "maze" group, which every screen that shows the document shares."""

from collections.abc import Callable
from functools import partial

from visualizer.app.desk import Desk
from visualizer.app.dialogs.dialog import Dialog
from visualizer.app.dialogs.new_maze import ask_for_new_maze
from visualizer.app.opener import Opener
from visualizer.app.screens.editor import Editor
from visualizer.app.services.document import Source
from visualizer.app.stack import ScreenStack
from visualizer.app.system import clipboard
from visualizer.draw import actions
from visualizer.formats import write
from visualizer.maze import Maze
from visualizer.storage import BUNDLED, bundled
from visualizer.words import Phrase, say


class MazeCommands:
    def __init__(self, stage: ScreenStack, desk: Desk, opener: Opener) -> None:
        self.stage, self.desk, self.opener = stage, desk, opener
        self.handlers = [
            actions.BUNDLED.does(lambda index: opener.open(bundled(BUNDLED[index]))),
            actions.PREVIOUS_MAZE.does(lambda: opener.open_next(-1)),
            actions.NEXT_MAZE.does(lambda: opener.open_next(1)),
            actions.NEW.does(lambda: ask_for_new_maze(stage, desk.document.maze, desk.offer)),
            actions.EDIT.does(lambda: stage.show(Editor(stage, desk))),
            actions.FLIP.does(opener.flip),
            actions.REREAD.does(lambda: opener.reread(desk.document.source, desk.document.title)),
            actions.SAVE.does(desk.save),
            actions.SAVE_AS.does(desk.save_as),
            actions.PASTE.does(lambda: opener.load(partial(Source, clipboard.get()), say("app.clipboard"))),
            actions.COPY.does(lambda: self._copy(write.native)),
            actions.COPY_AS.does(self._copy_as),
        ]

    def _copy(self, form: Callable[[Maze], str]) -> None:
        clipboard.put(form(self.desk.document.maze))
        self.stage.toast(Phrase("app.copied"))

    def _copy_as(self) -> None:
        forms = {
            say("app.as-text"): write.native,
            say("app.as-input"): write.classroom,
            "Python": write.python_literal,
            "Java": write.java_literal,
        }
        buttons = [(label, partial(self._copy, form)) for label, form in forms.items()]
        self.stage.show(Dialog(self.stage, say("keys.copy_as"), buttons=buttons))

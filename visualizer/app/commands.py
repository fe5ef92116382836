"""The actions that work on every screen."""

from visualizer.app.screens.blank import Blank
from visualizer.app.screens.help import Help
from visualizer.app.services.settings import Settings
from visualizer.app.stack import ScreenStack
from visualizer.draw import actions
from visualizer.words import LANGUAGES, Phrase, voice


class WindowCommands:
    def __init__(self, stage: ScreenStack, settings: Settings) -> None:
        self.stage, self.settings = stage, settings
        self.handlers = [
            actions.CLOSE.does(lambda: stage.close(stage.screen)),
            actions.HELP.does(lambda: stage.show(Help(stage, stage.screen.groups))),
            actions.BLANK.does(lambda: stage.show(Blank(stage))),
            actions.FULL_SCREEN.does(stage.window.toggle_full_screen),
            actions.LARGER.does(lambda: self._resize_text(1)),
            actions.SMALLER.does(lambda: self._resize_text(-1)),
            actions.THEME.does(lambda: settings.turn("theme")),
            actions.LANGUAGE.does(self._change_language),
            actions.ORIGIN.does(self._change_origin),
            actions.MOTION.does(self._change_motion),
        ]

    def _resize_text(self, by: int) -> None:
        self.settings.turn("text_size", by, wrap=False)
        self.stage.toast(Phrase("app.text-size", percent=round(100 * self.settings.text_size)))

    def _change_language(self) -> None:
        voice.language = LANGUAGES[(LANGUAGES.index(voice.language) + 1) % len(LANGUAGES)]
        self.settings.set("language", voice.language)

    def _change_origin(self) -> None:
        self.settings.turn("origin")
        voice.origin = self.settings.origin
        self.stage.toast(Phrase("app.origin", origin=voice.origin))

    def _change_motion(self) -> None:
        self.settings.turn("reduced_motion")
        self.stage.toast(Phrase("app.motion-off" if self.settings.reduced_motion else "app.motion-on"))

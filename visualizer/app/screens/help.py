"""All the keys of the screen beneath. Each line is also a button."""

from visualizer.app.input import keys
from visualizer.app.services.stage import Screen, Stage
from visualizer.draw import actions
from visualizer.draw.canvas import Canvas, cut
from visualizer.draw.form import draw_sheet
from visualizer.words import say

COLUMN, ROW, MOST_ROWS = 366, 26, 21


class Help(Screen):
    overlay = True

    def __init__(self, stage: Stage, subject: tuple[str, ...]) -> None:
        self._stage = stage
        self.subject = subject  # its groups of the key table
        self.handlers = [actions.COMMAND.does(self._command)]

    def draw(self, canvas: Canvas) -> None:
        groups = self.subject
        lines: list[str | keys.Command] = []
        for group in groups:
            lines += [group, *keys.commands(groups, group)]
        count = -(-len(lines) // MOST_ROWS)
        columns: list[list[str | keys.Command]] = [[]]
        for line in lines:
            if len(columns[-1]) + isinstance(line, str) > -(-len(lines) // count) and len(columns) < count:
                columns.append([])
            columns[-1].append(line)
        width, height = max(count, 2) * COLUMN + 44, max(map(len, columns)) * ROW + 112
        canvas = canvas.with_room(width + 16, height + 16)
        inside = draw_sheet(canvas, width, height, say("button.help"))
        canvas.text(
            say("keys.mouse" if "play" in groups else "keys.click"),
            cut(inside, "bottom", 20).midleft,
            14,
            canvas.theme.muted,
            room=inside.w,
        )
        for column in columns:
            box = cut(inside, "left", (width - 44) / count - 10, 10)
            for line in column:
                row = cut(box, "top", ROW)
                if isinstance(line, str):
                    canvas.text(say(f"keys.group.{line}"), row.move(4, 2).midleft, 15, canvas.theme.accent, "bold")
                    continue
                plain = not any(use.arguments for use in line.uses.values())
                if plain and canvas.spot(row, actions.COMMAND(line.action)):
                    canvas.box(row, canvas.theme.accent_soft, 6)
                left = row.left + 4
                for chord in line.keys.split():
                    if left == row.left + 4 or left + canvas.keycap_width(keys.label(chord)) < row.left + 118:
                        left += canvas.keycap(keys.label(chord), (left, row.centery)) + 4
                canvas.text(say(f"keys.{line.action.name}"), (row.left + 120, row.centery), 15, room=row.w - 120)

    def key(self, chord: str) -> bool:
        """Any other key closes the list and does its work."""
        if chord in keys.bindings(self.subject) and chord not in keys.chords_of(actions.LANGUAGE):
            self._stage.close(self)
            if chord not in keys.chords_of(actions.CLOSE, actions.HELP):
                self._stage.press(chord)
            return True
        return False

    def _command(self, action: actions.Plain) -> None:
        self._stage.close(self)
        if action not in (actions.CLOSE, actions.HELP):
            self._stage.perform(action())

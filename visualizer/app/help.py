"""All the keys of the screen beneath. Each line is also a button."""

from typing import TYPE_CHECKING

from visualizer.app import keys
from visualizer.app.screen import Screen
from visualizer.draw.canvas import Canvas, cut
from visualizer.draw.form import draw_sheet
from visualizer.words import say

if TYPE_CHECKING:
    from visualizer.app.shell import App

COLUMN, ROW, MOST_ROWS = 366, 26, 21


class Help(Screen):
    overlay = True

    def __init__(self, app: "App", subject: Screen) -> None:
        super().__init__(app)
        self.subject = subject

    def draw(self, canvas: Canvas) -> None:
        groups = self.subject.groups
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
                plain = not line.keys.endswith(("arrows", *keys.RANGES))
                if plain and canvas.spot(row, "command", line.action):
                    canvas.box(row, canvas.theme.accent_soft, 6)
                left = row.left + 4
                for chord in line.keys.split():
                    if left == row.left + 4 or left + canvas.keycap_width(keys.label(chord)) < row.left + 118:
                        left += canvas.keycap(keys.label(chord), (left, row.centery)) + 4
                canvas.text(say(f"keys.{line.action}"), (row.left + 120, row.centery), 15, room=row.w - 120)

    def key(self, chord: str) -> bool:
        """Any other key closes the list and does its work."""
        if chord in keys.bindings(self.subject.groups) and chord != "l":
            self.do_close()
            if chord not in ("esc", "?", "f1"):
                self.app.press(chord)
            return True
        return False

    def do_command(self, action: str) -> None:
        self.do_close()
        if action not in ("close", "help"):
            self.app.act("do", action)

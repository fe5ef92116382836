"""The steps of a student's code. Both processes import this module, so the events' codes agree."""

from dataclasses import replace

from visualizer.search.steps import Effect, Event

LINE = Event("own-line", "line", placed=False)
CALL = Event("own-call", "visit", Effect.CALL)
RETURN = Event("own-return", "return", Effect.RETURN, bool)
RESUME = Event("own-resume", "resume", value_type=bool)
MARK = Event("own-mark", "mark", Effect.MARK)
BLOCK = Event("own-block", "block", Effect.BLOCK)
UNMARK = Event("own-unmark", "unmark", Effect.UNMARK)
DISTANCE = Event("own-distance", "distance", Effect.DISTANCE, int)
JOIN = Event("own-join", "join", Effect.JOIN)
LEAVE = Event("own-leave", "visit", Effect.LEAVE)
ROUTE = Event("own-route", "route", Effect.ROUTE)
END = Event("own-end", "end", Effect.END, bool, placed=False)  # true if all is well
# For a call that is about no cell.
UNPLACED = {event: replace(event, placed=False) for event in (CALL, RETURN, RESUME)} | {LINE: LINE, END: END}

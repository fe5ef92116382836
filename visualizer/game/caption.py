"""One sentence on what a program of cards has just done."""

from visualizer.cards.running import Result
from visualizer.game.bench import Bench
from visualizer.search.steps import Effect
from visualizer.timeline.moment import Moment
from visualizer.words import has, say


def caption(task: Bench, moment: Moment, result: Result, card: str | None) -> tuple[str, str, str]:
    """Its tag, its mood and its text. `card` is the one that runs."""
    if task.feedback:
        return say(f"tag.{task.mood}"), task.mood, str(task.feedback)
    if moment.effects & Effect.END:
        return _ending(task, moment, result)
    step, notes = moment.step, moment.run.notes
    text = notes[moment.index - 1].text if notes and moment.index else ""
    if step.kind == "resume" and step.value and card == "ask":
        return say("card.tag-dropped"), "wrong", say("card.dropped", cell=step.cell)
    if step.event.placed and has(key := f"card.step-{step.reason}"):
        tag = next(filter(has, (f"tag.{step.reason}", f"tag.{step.kind}")))
        return say(tag), "note", say(key, cell=step.cell, text=text, value=step.value)
    if card and step.reason == "own-test":
        return say("tag.test"), "note", say(f"card.test-{bool(step.value)}".lower(), card=say(f"card.{card}"))
    return say("tag.line"), "note", say(f"card.{card}") if card else say("card.running")


def _ending(task: Bench, moment: Moment, result: Result) -> tuple[str, str, str]:
    values = (result.value, task.function.wanted(moment.maze))
    value, wanted = (str(one).lower() if task.code_language == "java" else str(one) for one in values)
    ending = "ends-right" if result.is_right else "ends-wrong"
    text = say(f"card.trouble-{result.trouble}" if result.trouble else f"card.{ending}", value=value, wanted=wanted)
    mood = "right" if task.succeeds([result]) else "wrong"
    return say(f"card.tag-{task.level.task}-{mood}"), mood, text

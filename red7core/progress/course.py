"""How far the player has come in the course. The home screen asks before the course has arrived."""

from collections.abc import Iterable

COURSE_PREFIX = "win-"
"""The start of the id of each of the course's lessons."""
COURSE_LENGTH = 21


def course_finished(lessons_done: Iterable[str]) -> bool:
    """Whether every lesson of the course is done."""
    return sum(lesson.startswith(COURSE_PREFIX) for lesson in lessons_done) >= COURSE_LENGTH

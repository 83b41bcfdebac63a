"""Hold back the scores that the class as a whole puts in doubt, unless the instructor vouches for them."""

from collections.abc import Mapping, Sequence
from itertools import chain

from quizgen.course.grading.accidents import lost_columns, rounded_columns
from quizgen.course.grading.fit import Fit
from quizgen.course.grading.matching import Finding, Script
from quizgen.course.grading.scoring import Scorer
from quizgen.errors import QuizgenError
from quizgen.model.record import Record, id_key

_EVERYTHING = "all"
_LISTED = 10


def _names(script: Script) -> list[str]:
    """What the instructor may call a script by, with the most exact first."""
    return [name for name in (*script.student.ids, script.student.name, script.paper.code) if name]


class Doubts:
    """Gathers `findings` and the `scripts` that they withhold, or raises if the class does not fit the record.

    `as_entered` has the students, papers and columns to leave alone, or "all".
    """

    def __init__(self, record: Record, scorers: Mapping[Script, Scorer], as_entered: Sequence[str]) -> None:
        self.findings: list[Finding] = []
        self.scripts: set[Script] = set()
        self._vouched = set(map(id_key, as_entered))
        if _EVERYTHING in self._vouched:
            return
        started = {script: scorer for script, scorer in scorers.items() if not (script.is_collected or script.doubted)}
        answers = {script: scorer.answers for script, scorer in started.items()}
        blanks = {script: scorer.blanks for script, scorer in started.items()}
        for column, finding, scripts in chain(rounded_columns(answers), lost_columns(blanks)):
            doubted = [script for script in scripts if not self._is_vouched(script)]
            if doubted and id_key(str(column)) not in self._vouched:
                self._add(finding, str(column), doubted)
        fit = Fit(record.papers, {script: given for script, given in answers.items() if not self._is_vouched(script)})
        for script, finding in fit.misplaced().items():
            self._add(finding, _names(script)[0], [script])
        if reason := fit.unfitting(self.scripts):
            listed = "".join(f"\n  {finding}" for finding in self.findings[:_LISTED])
            if len(self.findings) > _LISTED:
                listed += f"\n  And {len(self.findings) - _LISTED:,} more."
            raise QuizgenError(
                f"{reason} Nothing is graded. Check that this is the record of the papers that were handed out, and "
                f"that no rows or columns have shifted. If all is as it should be, add --as-entered all.{listed}"
            )

    def _is_vouched(self, script: Script) -> bool:
        return not self._vouched.isdisjoint(map(id_key, _names(script)))

    def _add(self, finding: Finding, name: str, scripts: Sequence[Script]) -> None:
        word = f'"{name}"' if " " in name else name
        advice = f"If it is right as it stands, add --as-entered {word}."
        self.findings.append(Finding(finding.place, f"{finding.message} {advice}"))
        self.scripts.update(scripts)


def check_vouched(names: Sequence[str], scripts: Sequence[Script]) -> None:
    """Refuse a name for --as-entered that is no student's, paper's or column's."""
    if not names:
        return
    columns = {name for script in scripts for name, _, _ in script.paper.named_parts()}
    known = set(map(id_key, chain([_EVERYTHING], columns, *map(_names, scripts))))
    for name in names:
        if id_key(name) not in known:
            raise QuizgenError(f"--as-entered takes a student's id, a paper's code, a column or all, not '{name}'.")

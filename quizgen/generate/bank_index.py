"""Make the index by which a metric or a mistake selects problems. `docs/generate.py` writes it."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import islice

from quizgen.bank import Entry, ProblemFile
from quizgen.bank.problems.index import index_key
from quizgen.bank.problems.sources import built_in
from quizgen.bank.sets.course_words import term_ids, vocabulary_of_all_subjects
from quizgen.exact import MISTAKES
from quizgen.generate.drawing import Failures, draws
from quizgen.generate.parts.making import PartMaker
from quizgen.language import Scope
from quizgen.system.streams import Stream

_DRAWS = 8


def _names_in_a_draw(source: ProblemFile, scope: Scope, stream: Stream, ids: Mapping[str, str]) -> set[str]:
    """The metrics that a draw asks for, and the mistakes that would change an answer."""
    # A part may need a figure that the question makes.
    source.plan.question(scope)
    maker = PartMaker(scope, stream, None)
    for plan in source.plan.parts:
        maker.add(plan)
    asked = [each.metric or each.name for step in maker.numbers.steps.values() for each in step.quantity.aliases()]
    metrics = {index_key(ids[key]) for key in map(index_key, asked) if key in ids}
    own = {each.id for part in maker.parts for each in part.mistakes}
    return metrics | {index_key(id) for id in own if id in MISTAKES or not id.startswith(f"{source.id}-")}


def bank_index() -> str:
    """The index as JSON."""
    ids = term_ids(vocabulary_of_all_subjects())
    times: dict[str, Counter[str]] = defaultdict(Counter)
    for source in built_in():
        for scope, stream in islice(draws(source, Entry((source,)), Stream("index"), Failures()), _DRAWS):
            for name in _names_in_a_draw(source, scope, stream, ids):
                times[name][source.id] += 1
    # A problem is listed if it does this in at least half as many draws as the best one does.
    index = {
        name: " ".join(sorted(id for id, count in counts.items() if 2 * count >= max(counts.values())))
        for name, counts in times.items()
    }
    index |= {alias: index[index_key(id)] for alias, id in ids.items() if index_key(id) in index}
    # Whoever types a topic without its s means the topic, and is told so.
    for topic in {source.topic for source in built_in()}:
        index.pop(topic.removesuffix("s"), None)
    return json.dumps(index, indent=0, sort_keys=True) + "\n"

"""Choose the wrong numbers of a multiple-choice part, so that nothing but working it out finds the key.

The key's rank is drawn first. Named mistakes take the places that suit them. Each filler is then made from any
one of the numbers so far, in its likeness, so that the key is no more the centre of the set than another is.
The odds below are set by measuring a test-wise student's tricks over the built-in bank.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from quizgen.exact import Number
from quizgen.exact.mistakes import TRUNCATED
from quizgen.exact.numbers import last_figure, parsed, vanishes
from quizgen.marking.ranges import accepts, possible
from quizgen.model.problem import TINY_FIGURES, UNDEFINED, Part
from quizgen.system.streams import Stream
from quizgen.text.markup import numbers_in

_NUMBERS_OFFERED = 4
_TRIES = 10
_DRAWS = 4
_SIMPLE_DENOMINATOR = 40
_PLAIN_DENOMINATOR = 10

# Chances in 100.
_OFFER_AN_END = 33
_OFFER_UNLIKE_MISTAKE = 15
_OFFER_PLAIN_FRACTION = 75
_MIRROR_THE_KEY = 50
# Rates are mostly above a half, so without this the larger of a mirrored pair would mostly be the key.
_MIRROR_DOWNWARDS = 50
_REDRAW_IF_NEAREST_THE_MEAN = 15
_REDRAW_IF_NEAREST = {Fraction(1, 2): 35, Fraction(3, 4): 30}

_Mirror = Callable[[Fraction], Fraction]
# Ways in which a mistake mirrors the key. Seeing such a pair must not tell a student that the key is in it.
_MIRRORS: Sequence[_Mirror] = (
    lambda x: 1 - x,
    lambda x: -x,
    lambda x: 1 / x if x else x,
    lambda x: 2 * x,
    lambda x: x / 2,
)


def _last_place(part: Part, key: Fraction) -> Fraction:
    """What one unit of the key's last printed digit is worth."""
    if key and (part.significant or vanishes(key, part.places)):
        return last_figure(key, part.significant or TINY_FIGURES)
    return Fraction(1, 10 ** (part.places or 0))


def _grain(value: Fraction, unit: Fraction) -> Fraction:
    """The step of numbers that look like this one: sevenths for 0.4286, hundredths for 0.37, tens for 340."""
    units, step = round(value / unit), 1
    while units and units % (10 * step) == 0:
        step *= 10
    if step == 1 and value.denominator > 1:
        simple = value.limit_denominator(_SIMPLE_DENOMINATOR)
        if round(simple / unit) == units:
            return Fraction(1, simple.denominator)
    return unit * (5 * step if units % (5 * step) == 0 and units > 10 * step else step)


class _Options:
    """The numbers offered so far, as they are printed. The first is the key, or stands in for an undefined one."""

    def __init__(self, part: Part, stated: set[Fraction], stream: Stream) -> None:
        self._part, self._stream = part, stream
        self._stated = stated
        self._largest_stated = max(self._stated, default=0)
        self._key = self._an_end() if part.answer == UNDEFINED else parsed(part.answer)
        self._unit = _last_place(part, self._key)
        self._among = [self._printed(parsed(each)) for each in part.among]
        self._key_look = self._look(self._key)
        self.values = [self._key]
        self._grains = {self._key: _grain(self._key, self._unit)}
        below = stream.below(_NUMBERS_OFFERED)
        self._room = {"below": below, "above": _NUMBERS_OFFERED - 1 - below}

    def _happens(self, chances_in_100: int) -> bool:
        return self._stream.below(100) < chances_in_100

    def _an_end(self) -> Fraction:
        """The 0 that is usually written for undefined, or now and then the 1."""
        return Fraction(self._stream.choice((0, 0, 1)))

    def _printed(self, value: Number) -> Fraction:
        return parsed(self._part.show(value))

    def _look(self, value: Fraction) -> tuple[bool, ...]:
        """What a glance at the question shows of a number."""
        limit = self._largest_stated if self._part.places is None else 1
        return value in self._stated, 1 - value in self._stated, value < 0, value > limit

    def _add(self, value: Number, alike: bool = True, in_rank: bool = True) -> bool:
        """Offer a number if it is wrong, possible and new, has the key's look, and leaves the key its rank."""
        value = self._printed(value)
        side = "above" if value > self._key else "below"
        if len(self.values) == _NUMBERS_OFFERED or (in_rank and self._room[side] <= 0) or value in self.values:
            return False
        if (alike and self._look(value) != self._key_look) or not possible(self._part, value):
            return False
        if (self._among and value not in self._among) or accepts(self._part, value):
            return False
        self.values.append(value)
        self._grains[value] = _grain(value, self._unit)
        self._room[side] -= 1
        return True

    def add_an_end(self) -> None:
        """Keys of 0, 1 and undefined bring a 0 or a 1 with them, so other rates must sometimes have one too."""
        if self._part.high == "1" and self._key not in (0, 1) and self._happens(_OFFER_AN_END):
            self._add(self._an_end(), alike=False)

    def add_mistake(self, value: Fraction, is_focus: bool) -> None:
        """A mistake that mirrors the key is as often made with another option instead."""
        if len(self.values) == _NUMBERS_OFFERED:
            return
        slack = 2 * self._unit if self._part.places else 0
        mirror = next((each for each in _MIRRORS if abs(each(self._key) - value) <= slack), None)
        alike = not is_focus and not self._happens(_OFFER_UNLIKE_MISTAKE)
        if mirror and not is_focus:
            if value < self._key and not self._happens(_MIRROR_DOWNWARDS):
                return
            if not self._happens(_MIRROR_THE_KEY):
                self._add_mirrored_filler(mirror, alike)
                return
        self._add(value, alike)

    def _add_mirrored_filler(self, mirror: _Mirror, alike: bool) -> None:
        self.fill(2)
        for other in self.values[1:]:
            if self._add(mirror(other), alike):
                return

    def _near(self, model: Fraction) -> Fraction:
        """A step up or down, which shrinks near a bound and grows with the size."""
        factor = Fraction(self._stream.between(104, 135), 100) ** self._stream.choice((-1, 1))
        if self._part.low is None or self._part.high is None or self._part.low == self._part.high:
            return model * factor
        low, span = parsed(self._part.low), parsed(self._part.high) - parsed(self._part.low)
        share = (model - low) / span
        return low + span * share * factor / (share * factor + 1 - share)

    def _fillers(self, finer: int) -> Iterator[Fraction]:
        """Numbers like those offered, in steps that are `finer` times smaller."""
        stream = self._stream
        for _ in range(_TRIES):
            model = stream.choice(self.values)
            is_plain = finer == 1 and model.denominator <= _PLAIN_DENOMINATOR and 0 < model < 1
            if is_plain and self._happens(_OFFER_PLAIN_FRACTION):
                yield self._near(model).limit_denominator(stream.between(2, 5))
            grain = max(self._grains[model] / finer, self._unit)
            steps = round((self._near(model) - model) / grain) or stream.choice((-1, 1)) * stream.between(1, 3)
            if self._part.tolerance:
                steps += (parsed(self._part.tolerance) // grain) * (1 if steps > 0 else -1)
            filler = (round(model / grain) + steps) * grain
            if filler < 0 <= model and self._part.low is None:
                continue
            # A filler that happens to be rounder than its model would show which of them came first.
            if finer > 1 or _grain(self._printed(filler), self._unit) == grain:
                yield filler

    def _candidates(self) -> Iterator[Fraction]:
        """Likeliest first. A key that can be read off the question is best hidden among other such numbers."""
        if self._among:
            yield from self._stream.shuffled(self._among)
            return
        if self._key in self._stated:
            yield from self._stream.shuffled(sorted(self._stated))
        elif 1 - self._key in self._stated:
            yield from self._stream.shuffled(sorted(1 - value for value in self._stated))
        for finer in (1, 1, 2, 10, 100):
            yield from self._fillers(finer)

    def fill(self, count: int = _NUMBERS_OFFERED) -> None:
        """Add fillers until there are `count` numbers. If need be the key's rank is given up, and then its look."""
        for alike, in_rank in ((True, True), (True, False), (False, False)):
            candidates = self._candidates()
            while len(self.values) < count and (candidate := next(candidates, None)) is not None:
                self._add(candidate, alike, in_rank)


def _draw_numbers(part: Part, focus: str | None, stated: set[Fraction], stream: Stream) -> list[Fraction]:
    options = _Options(part, stated, stream)
    mistakes = [each for each in stream.shuffled(part.mistakes) if each.id != TRUNCATED.id and each.answer != UNDEFINED]
    mistakes.sort(key=lambda mistake: mistake.id != focus)
    options.add_an_end()
    for mistake in mistakes:
        value = parsed(mistake.answer)
        # A 0 and a 1 together would point at undefined.
        if part.answer != UNDEFINED or value not in (0, 1):
            options.add_mistake(value, is_focus=mistake.id == focus)
    options.fill()
    return options.values


def _redraw_chances(values: Sequence[Fraction]) -> int:
    """Mistakes are often wild, which leaves the key looking like the sensible option more than its share."""
    centres = [(Fraction(sum(values), len(values)), _REDRAW_IF_NEAREST_THE_MEAN), *_REDRAW_IF_NEAREST.items()]
    return sum(chances for centre, chances in centres if min(values, key=lambda x: abs(x - centre)) == values[0])


def numbers_to_offer(part: Part, focus: str | None, question: str, stream: Stream) -> list[str]:
    """The key, unless it is undefined, and wrong numbers. The `focus` mistake has the first claim to a place."""
    stated = {number.value for number in numbers_in(f"{question} {part.prompt}")}
    for _ in range(_DRAWS):
        values = _draw_numbers(part, focus, stated, stream)
        if stream.below(100) >= _redraw_chances(values):
            break
    return [part.show(value) for value in values]

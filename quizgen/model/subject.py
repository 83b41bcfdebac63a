"""What a subject offers the engine, and how subjects are found.

Each package in `quizgen/subjects` is one, and its `__init__.py` sets `SUBJECT`. Every command reads that file, so it
imports the rest of its package only inside functions. The other modules load when a problem needs them.
"""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from quizgen.errors import QuizgenError
from quizgen.text.markup import capitalised

if TYPE_CHECKING:
    from quizgen.text.terms import Vocabulary

_FOLDER = Path(__file__).parents[1] / "subjects"


class Key(NamedTuple):
    """A key that a subject adds to users' files. `about` is what an editor shows for it.

    `check` is given all the options of a set or an entry, and raises if this key's value will not do.
    """

    type: Any
    default: Any
    about: str
    check: Callable[[Mapping[str, Any]], None] | None = None


class YamlFile(NamedTuple):
    """A kind of file that a set can name. The kind's name is the set's key for it, and the file's own top key.

    `spec` gives the file's schema. What `read` returns reaches functions as `scope.options[name]`.
    """

    about: str
    spec: Callable[[], type]
    read: Callable[[Path], object]


class DataFile(NamedTuple):
    """A way to read a file under a problem's `data:`. It is chosen by its `needed` keys, which are among `keys`.

    `read` takes the path, and the keys by name. The problem gets what it returns.
    """

    keys: Mapping[str, Key]
    needed: tuple[str, ...]
    read: Callable[..., object]


class Subject(NamedTuple):
    """What a subject offers beside the functions and mistakes that its modules declare.

    `topics` are its folders in the problem bank, in the order to learn them. The rest build on `first_topics`.
    `topic_names` are for topics whose folder's name is not enough.
    `options` are keys of a set and of its entries, which reach functions in `scope.options` when they are given.
    `formula_sheet` gives Markdown. The default subject is what a command takes when nothing is named.
    `vocabulary` gives the words that a set's `terms` can replace.
    `on_demand` names folders that declare nothing, and that are left to be imported by whoever uses them.
    """

    topics: tuple[str, ...] = ()
    first_topics: tuple[str, ...] = ()
    topic_names: Mapping[str, str] = {}
    options: Mapping[str, Key] = {}
    yaml_files: Mapping[str, YamlFile] = {}
    data_files: tuple[DataFile, ...] = ()
    formula_sheet: Callable[[], str] = str
    vocabulary: Callable[[], "Vocabulary"] | None = None
    on_demand: tuple[str, ...] = ()
    is_default: bool = False


@cache
def subjects() -> dict[str, Subject]:
    """Every subject, by the name of its package. The default comes first."""
    found: dict[str, Subject] = {}
    for folder in sorted(_FOLDER.iterdir()):
        if folder.is_dir() and any(_modules(folder.name)):
            subject = getattr(import_module(f"quizgen.subjects.{folder.name}"), "SUBJECT", None)
            if not isinstance(subject, Subject):
                raise QuizgenError(f"{folder / '__init__.py'} must set SUBJECT = Subject(...).")
            found[folder.name] = subject
    return dict(sorted(found.items(), key=lambda pair: not pair[1].is_default))


def default_subject() -> str:
    return next(iter(subjects()))


def subject_of(topic: str) -> str:
    """The name of the subject that has this topic. A user's own topic counts as the default subject's."""
    return next((name for name, subject in subjects().items() if topic in subject.topics), default_subject())


def topic_name(topic: str) -> str:
    """A topic as a heading."""
    return subjects()[subject_of(topic)].topic_names.get(topic) or capitalised(topic.replace("-", " "))


def first_topics() -> list[str]:
    """Where a beginner starts. Among equally hard problems, these topics' come first."""
    return [topic for subject in subjects().values() for topic in subject.first_topics]


def topic_rank(topic: str) -> int:
    """A topic's place among the first topics. All others share the last place."""
    first = first_topics()
    return first.index(topic) if topic in first else len(first)


def yaml_files() -> dict[str, YamlFile]:
    return {name: kind for subject in subjects().values() for name, kind in subject.yaml_files.items()}


def data_files() -> list[DataFile]:
    return [kind for subject in subjects().values() for kind in subject.data_files]


def set_options() -> dict[str, Key]:
    return {name: key for subject in subjects().values() for name, key in subject.options.items()}


def _modules(name: str, left_out: Container[str] = ()) -> Iterator[str]:
    for path in (_FOLDER / name).rglob("*.py"):
        steps = path.relative_to(_FOLDER).with_suffix("").parts
        # Editors and file servers leave hidden copies about.
        if steps[1] not in left_out and not any(step.startswith(".") for step in steps):
            yield ".".join(("quizgen.subjects", *steps)).removesuffix(".__init__")


@cache
def load_subject(name: str) -> None:
    """Import every module of a subject, at any depth, which declares its functions and mistakes."""
    for module in sorted(_modules(name, subjects()[name].on_demand)):
        import_module(module)


def load_subjects() -> None:
    for name in subjects():
        load_subject(name)


def is_declared(name: str, declared: Container[str]) -> bool:
    """Whether `name` is in `FUNCTIONS` or `MISTAKES`, loading one subject after another until it is."""
    for subject in subjects():
        if name in declared:
            break
        load_subject(subject)
    return name in declared

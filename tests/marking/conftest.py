import pytest


@pytest.fixture
def parts(draw):
    """A problem with the given parts, each the inside of a YAML flow mapping."""

    def parts(*listed, values="", **options):
        body = ", ".join(f"{{ask: Ask, {part}}}" if "ask:" not in part else f"{{{part}}}" for part in listed)
        return draw(f"title: T\ndraw: {{{values}}}\nquestion: Q\nparts: [{body}]", **options)

    return parts

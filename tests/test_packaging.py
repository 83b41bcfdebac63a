from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "quizgen"


def test_every_folder_of_modules_is_a_package_of_modest_size():
    folders = {path.parent for path in PACKAGE.rglob("*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []
    assert [folder for folder in folders if len(list(folder.glob("[!_]*.py"))) > 16] == []

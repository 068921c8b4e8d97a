from zipfile import ZipFile

from macros import imports


def test_a_package_wants_what_any_function_imports_but_not_what_its_command_does(tmp_path):
    package = tmp_path / "band"
    package.mkdir()
    (package / "tune.py").write_text("import band.cli\nfrom . import cli\ndef play():\n    from os import path")
    (package / "cli.py").write_text("import argparse")
    assert imports.wanted_by(package) == ["os", "os.path"]


def test_the_library_keeps_what_is_imported_on_loading(tmp_path):
    sources = {
        "wanted.py": "try:\n    from parent.child import name\nexcept ImportError:\n    import fallback\n"
        "def later():\n    import lazy\n"
        "if __name__ == '__main__':\n    import command\n",
        "parent/__init__.py": "",
        "parent/child.py": "from . import sibling",
        **dict.fromkeys(["parent/sibling.py", "parent/cousin.py", "fallback.py", "lazy.py", "command.py"], ""),
    }
    with ZipFile(tmp_path / "library.zip", "w") as library:
        for name, source in sources.items():
            library.writestr(name, source)
        needed = imports.needed_files(library, ["wanted"])
    assert needed == ["fallback.py", "parent/__init__.py", "parent/child.py", "parent/sibling.py", "wanted.py"]

import os

import pytest

from macros import cache, page


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GAAI_CACHE", str(tmp_path / "cache"))
    yield
    page.enter("")


@pytest.mark.parametrize(("url", "root"), [("", ""), ("ask/", "../"), ("lessons/voice-leading/", "../../")])
def test_the_root_is_relative_to_the_page(url, root):
    page.enter(url)
    assert page.root() == root


def test_a_macro_runs_again_only_for_other_arguments_another_depth_or_other_source(monkeypatch):
    calls = []

    def link(name):
        calls.append(name)
        return page.root() + name

    assert [cache.remembered(link)(name) for name in "aab"] == ["a", "a", "b"]
    assert calls == ["a", "b"]
    page.enter("ask/")
    assert cache.remembered(link)("a") == "../a"
    monkeypatch.setattr(cache, "LOADED", "edited")
    cache.remembered(link)("a")
    assert calls == ["a", "b", "a", "a"]


def test_what_cannot_be_kept_is_still_passed_through():
    macro = cache.remembered(lambda items: (item for item in items))
    assert [list(macro("CEG")), list(macro("CEG")), list(macro(note for note in "DF"))] == [[*"CEG"], [*"CEG"], [*"DF"]]


def test_the_digest_of_a_folder_follows_names_and_contents_but_not_bytecode(tmp_path):
    digests = []
    for name, text in [("a.py", "1"), ("a.py", "2"), ("b.json", ""), ("__pycache__/a.pyc", "3")]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
        digests.append(cache.digest_of_files(tmp_path))
    assert len(set(digests)) == 3
    assert digests[-1] == digests[-2]


def test_only_entries_that_went_unused_are_pruned():
    entries = [cache.derived(name, lambda _: None) for name in ("used", "unused")]
    for entry in entries:
        os.utime(entry, (0, 0))
    cache.derived("used", lambda _: None)
    cache.prune()
    assert [entry.exists() for entry in entries] == [True, False]

"""The service worker: a whole build offline, and never a mixture of two."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.site.harness import Server, ask, build, change_headlines, small_project


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Two builds of a small site, whose gaai differs."""
    project = small_project(tmp_path_factory.mktemp("editions"))
    for name in ("First", "Second"):
        change_headlines(project, f"{name} edition")
        done = build(project / name, project)
        assert done.returncode == 0, done.stdout
    return project / "First", project / "Second"


def publish(edition, folder):
    shutil.rmtree(folder)
    shutil.copytree(edition, folder)


def use_checker(page, url):
    """Ask a question, and wait until this build, and no other, is kept for use offline."""
    page.goto(url + "ask/")
    ask(page, "C to G")
    page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing || registration.waiting || registration.active.state !== 'activated') {
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    }""")


def forget_downloads(page):
    """Leave only what the service worker has kept."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_once_the_checker_has_been_used_it_and_the_lessons_work_offline(page, site_dir):
    with Server(site_dir) as server:
        use_checker(page, server.url)
    forget_downloads(page)
    failed = []
    # Leaving a page aborts its requests, which is no fault.
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or failed.append(request.url))

    page.goto(server.url + "lessons/outside-notes/")
    expect(page.locator("[data-table]").first).to_be_visible()
    page.goto(server.url + "ask/#q=notes%20of%20D%20dorian")
    expect(page.locator("[data-gaai-answer]")).to_contain_text("D E F G A B C")
    page.wait_for_load_state("networkidle")
    assert not failed


def test_after_a_rebuild_pages_and_wheel_change_together_online_and_offline(page, editions, tmp_path):
    def expect_edition(name):
        page.goto(server.url)
        expect(page.locator("[data-gaai-answer]")).to_contain_text(name)
        page.goto(server.url + "ask/")
        expect(ask(page, "C to G")).to_contain_text(name)

    publish(editions[0], tmp_path)
    with Server(tmp_path) as server:
        use_checker(page, server.url)
        expect_edition("First edition")
        publish(editions[1], tmp_path)
        expect_edition("Second edition")
        use_checker(page, server.url)
    forget_downloads(page)
    expect_edition("Second edition")
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_page_left_open_across_a_rebuild_reopens_its_question_on_a_fresh_one(page, editions, tmp_path):
    publish(editions[0], tmp_path)
    with Server(tmp_path) as server:
        page.goto(server.url + "ask/#top")
        publish(editions[1], tmp_path)
        page.locator("[data-gaai-question]").fill("C to G")
        page.keyboard.press("Enter")
        expect(page.locator(".gaai-failure")).to_contain_text("may have been updated")
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("[data-gaai-answer]")).to_contain_text("Second edition")
        expect(page.locator("[data-gaai-question]")).to_have_value("C to G")

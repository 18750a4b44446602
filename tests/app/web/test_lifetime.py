"""When the app ends, by a clock that the test turns."""

from uuid import uuid4

import pytest
from kitgen.app.web.lifetime import HIDDEN_SECONDS, IDLE_SECONDS, Lifetime
from kitgen.app.web.server import create_app

ONE, OTHER = (str(uuid4()) for _ in range(2))


class App:
    def __init__(self):
        self.time = 0
        self.lifetime = Lifetime("key", lambda: self.time)
        self.client = create_app(lifetime=self.lifetime).test_client()

    def report(self, tab, **query):
        assert self.client.put(f"/api/app/tabs/{tab}", query_string=query).status_code == 200

    def close(self, tab):
        assert self.client.delete(f"/api/app/tabs/{tab}").status_code == 200

    def lasts(self, seconds):
        for _ in range(0, seconds, 5):
            self.time += 5
            if self.lifetime.is_over():
                return False
        return True

    def ends_when_idle(self):
        return self.lasts(IDLE_SECONDS - 10) and not self.lasts(15)


@pytest.fixture
def app():
    return App()


def test_it_ends_if_no_tab_ever_opens(app):
    assert app.ends_when_idle()


def test_it_ends_after_the_last_tab_and_not_the_first(app):
    app.report(ONE, hidden="true")
    app.report(OTHER)
    app.close(OTHER)
    assert app.lasts(3600)
    app.close(ONE)
    assert app.ends_when_idle()


def test_a_frozen_tab_keeps_it_for_a_day(app):
    app.report(ONE, hidden="true")
    assert app.lasts(HIDDEN_SECONDS - 10) and not app.lasts(15)


def test_it_ends_when_the_browser_is_killed_with_the_tab_in_view(app):
    app.report(ONE, hidden="true")
    app.report(ONE, hidden="false")
    assert app.ends_when_idle()


def test_sleep_does_not_count(app):
    app.report(ONE)
    app.time += 7 * 24 * 3600
    assert app.lasts(60)


def test_a_tab_that_was_unloaded_and_loaded_again_counts_once(app):
    app.report(ONE, hidden="true")
    app.report(OTHER, replaces=ONE)
    app.close(OTHER)
    assert app.ends_when_idle()


def test_a_late_report_does_not_reopen_a_tab(app):
    app.close(ONE)
    app.report(ONE, hidden="true")
    assert app.ends_when_idle()


def test_quit_ends_it_with_tabs_open_and_nothing_puts_that_off(app):
    app.report(ONE, hidden="true")
    app.client.post("/api/app/quit", json={})
    assert app.client.get("/api/app").status_code == 503
    assert not app.lasts(5)


def test_another_site_can_neither_end_it_nor_keep_it(app):
    foreign = {"Sec-Fetch-Site": "cross-site"}
    assert app.client.post("/api/app/quit", json={}, headers=foreign).status_code == 403
    assert app.client.post("/api/app/quit", data={"a": "form"}).status_code == 403
    assert app.lasts(IDLE_SECONDS - 10)
    assert app.client.put(f"/api/app/tabs/{ONE}", headers=foreign).status_code == 403
    app.client.get("/", headers=foreign).close()
    assert not app.lasts(15)


def test_kitgen_serve_cannot_be_quit():
    client = create_app().test_client()
    assert client.post("/api/app/quit", json={}).status_code == 404
    assert client.get("/api/page").json["app_version"] is None

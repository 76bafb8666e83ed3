"""The forecast's routes, from the first figure to the last suggestion."""

import re

from tests.server import eventually


def ask(gm, **body):
    return gm.http.post(f"/t/{gm.table}/forecast", json=body)


def test_the_first_reply_has_a_figure_and_the_last_has_three_suggestions(gm):
    gm.play("pick", hero="ennio")
    before = gm.view()["revision"]
    first = ask(gm, offer=gm.offer("brute-fight"), runs=4, vary="no such number").text
    assert "to win" in first and "Ennio" in first

    def finished():
        page = gm.http.get(f"/t/{gm.table}/forecast/so-far").text
        return 'data-state="done"' in page and page

    last = eventually(finished, 120)
    assert "4 of 4 fights" in last and last.count("data-take=") == 3
    assert gm.view()["revision"] == before


def test_a_page_is_never_given_a_newer_forecast_and_cannot_stop_it(gm):
    gm.play("pick", hero="ennio")
    gm.play("brute-fight")
    older, newer = (re.search('data-job="(.+?)"', ask(gm, runs=1).text)[1] for _ in range(2))
    path = f"/t/{gm.table}/forecast"
    assert gm.http.get(f"{path}/so-far?job={older}").status_code == 409
    assert gm.http.post(f"{path}/cancel?job={older}", json={}).status_code == 409
    assert "data-take" not in gm.http.get(f"{path}/so-far?job={newer}").raise_for_status().text

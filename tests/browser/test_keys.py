from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import heading, tap
from tests.browser.test_bring_your_own import from_menu


def test_the_gm_locks_removes_deletes_and_brings_back(room):
    table = room.table()
    ana, ben = (room.sit(table.seat(name)) for name in ("Ana", "Ben"))
    gm = room.sit(table, LAPTOP)
    from_menu(gm, "Seats and access")
    tap(gm, "Lock it")
    expect(gm.locator("#panel")).to_contain_text("The table is locked")
    room.shot(gm, "keys")
    tap(gm, "Delete it")  # The question is dismissed, so nothing happens.
    gm.on("dialog", lambda question: question.accept())
    tap(gm, "Remove")
    expect(ana.locator("main")).to_contain_text("You have no seat at this table")
    tap(gm, "Delete it")
    expect(ben.locator("main")).to_contain_text("This table has been deleted")
    tap(gm, "Bring back Friday crew")
    gm.get_by_role("link", name="Open Friday crew").wait_for()
    ben.reload()
    heading(ben, "Who will you play?")


def test_deleting_leads_home_even_if_the_socket_hears_of_it_first(room):
    table = room.table()
    ben, gm = room.sit(table.seat("Ben")), room.sit(table, LAPTOP)
    held = []
    gm.route("**/delete", lambda route: held.append(route))
    gm.on("dialog", lambda question: question.accept())
    from_menu(gm, "Seats and access")
    with gm.expect_request("**/delete"):
        tap(gm, "Delete it")
    assert table.http.post(f"/t/{table.table}/delete").is_success
    expect(ben.locator("main")).to_contain_text("This table has been deleted")
    held[0].fulfill(json={"to": "."})
    tap(gm, "Bring back Friday crew")

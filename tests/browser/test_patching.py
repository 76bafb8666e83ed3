"""A page that is patched a little at a time, and partly after it is painted, ends up right."""

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import tap

# It patches one element through 300 seeded random trees, and returns those that came out wrong.
WRONGLY_PATCHED = """async () => {
  const { parse, patchChildren } = await import(new URL("static/js/patch.js", document.baseURI));
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const tree = (depth) => Array.from({ length: below(6) }, () => {
    if (!depth || !below(3)) return `text ${below(3)}`;
    const [tag, key] = [["div", "span"][below(2)], below(2) ? `data-key="${below(3)}"` : ""];
    return `<${tag} ${key} ${below(2) ? `title="${below(2)}"` : ""}>${tree(depth - 1)}</${tag}>`;
  }).join("");
  const [patched, fresh] = [document.createElement("div"), document.createElement("div")];
  return Array.from({ length: 300 }, () => tree(3)).filter((html) => {
    patchChildren(patched, parse(html));
    fresh.innerHTML = html;
    return !patched.isEqualNode(fresh);
  });
}"""
UNDERLINED_IN = """(id) => [...(CSS.highlights.get("term") ?? [])].some(
  (range) => document.getElementById(id).contains(range.startContainer))"""


def test_patching_any_tree_gives_the_same_as_parsing_it(room):
    assert room.open("/odds").evaluate(WRONGLY_PATCHED) == []


def test_a_sheet_in_another_tab_follows_the_table_and_is_underlined_once_shown(room):
    gm = room.table()
    phone = room.sit(room.hero(gm, "Ana", "ennio"))
    before = phone.locator("#sheets").text_content()
    gm.play("reward", on="ennio")
    expect(phone.locator("#sheets")).not_to_have_text(before)
    assert not phone.evaluate(UNDERLINED_IN, "sheets")
    tap(phone, "Sheet", exact=True)
    phone.wait_for_function(UNDERLINED_IN, arg="sheets")


def test_the_log_keeps_to_its_newest_line_as_it_fills(room):
    gm = room.table()
    laptop = room.sit(gm, LAPTOP)
    for number in range(8):
        gm.send("say", {"text": f"{'Yo ho. ' * 40}Line {number}."}).raise_for_status()
    expect(laptop.locator("#log li", has_text="Line 7.")).to_be_in_viewport(ratio=0.9)
    expect(laptop.locator("#log li", has_text="Line 0.")).not_to_be_in_viewport()

"""Discord's limits, from its developer documentation: Message, Component Reference, Application
Commands, and Receiving and Responding. Each function asserts that a payload keeps to them."""

import re


def within(text, least, most):
    assert least <= len(text.encode("utf-16-le")) // 2 <= most, f"{least} to {most}: {text!r}"


def check_message(message):
    files = message.get("files", ())
    within(message.get("content") or "", 0 if files else 1, 2_000)
    assert len(files) <= 10 and sum(len(each["data"]) for each in files) <= 10 * 2**20
    for each in files:
        within(each.get("description") or "", 0, 1_024)
    assert sum(len(str(embed)) for embed in message.get("embeds") or ()) <= 6_000
    rows = message.get("components") or ()
    assert len(rows) <= 5
    for row in rows:
        kinds = [each["type"] for each in row["components"]]
        assert kinds == [3] or (set(kinds) == {2} and len(kinds) <= 5), kinds
    controls = [each for row in rows for each in row["components"]]
    check_ids(controls)
    for each in controls:
        (check_select if each["type"] == 3 else check_button)(each)


def check_ids(controls):
    assert len({each["custom_id"] for each in controls}) == len(controls)
    for each in controls:
        within(each["custom_id"], 1, 100)


def check_button(button):
    within(button["label"], 1, 80)


def check_select(select):
    options = select["options"]
    within(select.get("placeholder", ""), 0, 150)
    assert 1 <= len(options) == len({each["value"] for each in options}) <= 25
    assert 0 <= select["min_values"] <= select["max_values"] <= len(options)
    assert select["min_values"] or not select.get("required"), "a required select needs a choice"
    assert sum(each["default"] for each in options) <= select["max_values"]
    for each in options:
        within(each["label"], 1, 100)
        within(each["value"], 1, 100)
        within(each.get("description", ""), 0, 100)


def check_modal(modal):
    within(modal["title"], 1, 45)
    assert 1 <= len(modal["components"]) <= 5
    check_ids([modal, *(each["component"] for each in modal["components"])])
    for each in modal["components"]:
        within(each["label"], 1, 45)
        within(each["component"].get("placeholder", ""), 0, 100)
        assert 1 <= each["component"]["max_length"] <= 4_000
        within(each["component"].get("value", ""), 0, each["component"]["max_length"])


def check_choices(choices):
    assert len(choices) <= 25
    for each in choices:
        within(each["name"], 1, 100)
        within(each["value"], 1, 100)


def check_command(command):
    assert re.fullmatch(r"[-_a-z0-9]{1,32}", command["name"])
    for text in (command["description"], *command.get("description_localizations", {}).values()):
        within(text, 2, 100)
    check_choices(command.get("choices", ()))
    assert len(command.get("options", ())) <= 25
    for each in command.get("options", ()):
        check_command(each)

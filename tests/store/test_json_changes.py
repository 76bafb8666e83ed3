import json

from hypothesis import given
from hypothesis import strategies as st

from quarterdeck.store.json_changes import changed, changes_between

VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, "", "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abcd"), inner),
    max_leaves=12,
)


@given(VALUES, VALUES)
def test_changes_rebuild_the_new_value_to_the_letter_and_leave_the_old_alone(old, new):
    before = json.dumps(old)
    changes = json.loads(json.dumps(list(changes_between(old, new))))
    assert json.dumps(changed(old, changes)) == json.dumps(new)
    assert json.dumps(old) == before


def test_only_what_changed_is_written():
    old = {"heroes": {"a": {"wounds": 0, "story": "long"}, "b": {}}}
    new = {"heroes": {"a": {"wounds": 1, "story": "long"}, "c": {}}}
    assert list(changes_between(old, new)) == [
        [["heroes", "b"]],
        [["heroes", "a", "wounds"], 1],
        [["heroes", "c"], {}],
    ]

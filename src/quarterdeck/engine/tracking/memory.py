"""A memory of calls, each of which is made again only if something that it read has changed.

It knows three kinds of question. A *fact* is a function of the source, and is checked every time
that the source is replaced. A *call* is a function with its arguments, and may reach the source
only by asking questions. An *entry* is one key of a fact or a call whose answer is a mapping, such
as one character of a roster.

When a fact changes, every call that depends on it is in doubt. A call in doubt keeps its result if
each question that it asked still has the same answer. Doubt stops at a mapping: that is brought up
to date at once, and only the readers of the entries that have really changed are doubted.
Answers are compared with `==`, so a change in nothing but a nested dict's order goes unnoticed.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

ABSENT: Any = object()
# What no asker has needed lately is forgotten, once the calls have grown by this factor.
_GROWTH, _FEWEST_CALLS = 1.5, 200
# An asker is forgotten after others have had this many turns. A full table has about 30 askers.
_MOST_TURNS_AWAY = 100
# An asker tries this many of the results that others have just worked out, before it works alone.
_MOST_BORROWED = 3


class Call:
    """There is one for each function and arguments, so that it is hashed by identity."""

    __slots__ = ("key",)

    def __init__(self, key: tuple[Any, ...]) -> None:
        self.key = key


# What an entry asks of its mapping. The last two ask about the whole, and have no key.
VALUE, PRESENCE, KEYS, VALUES = range(4)

Fact = Callable[[Any], Any]
Entry = tuple[Fact | Call, int, object]
Question = Fact | Entry | Call
Reads = dict[Question, Any]
# What a call asked, in order and with the answers that it got, and then what it returned.
Trace = tuple[Reads, Any]


class Memory:
    """Several askers take turns, each with its own source. They share whatever reads the same."""

    def __init__(self) -> None:
        self._askers: dict[str, _Answers] = {}
        self._calls: dict[tuple[Any, ...], Call] = {}
        self._moment: object = None
        self._turns = 0
        self._most_calls: float = _FEWEST_CALLS
        # The answers of the asker whose turn it is, and the reads of the call that is being made.
        self.answers = _Answers(self)
        self.reads: Reads = {}
        # The calls that have asked each question, for any asker.
        self.readers: defaultdict[Question, set[Call]] = defaultdict(set)
        # The traces that were made or borrowed at this moment.
        self.latest: dict[Call, list[Trace]] = {}

    def turn_to(
        self, asker: str, source: object, moment: object, only: Iterable[Fact] | None = None
    ) -> None:
        """Answer from this source from now on. Askers borrow only within one `moment`.

        If it is known which facts `only` can differ from the asker's last source, name them.
        """
        if len(self._calls) > self._most_calls:
            self._forget_the_unneeded()
        if moment != self._moment:
            self._moment, self.latest = moment, {}
        if asker not in self._askers:
            self._askers[asker] = _Answers(self)
        self.answers = self._askers[asker]
        self.answers.last_turn = self._turns = self._turns + 1
        self.reads = self.answers.needed = {}
        self.answers.replace_source(source, only)

    def clear(self) -> None:
        """Free everything now, since what refers to itself would wait for the collector."""
        self._askers, self.answers = {}, _Answers(self)
        self._forget_the_unneeded()
        self.reads = {}

    def read(self, question: Question) -> Any:
        answer = self.reads[question] = self.answers[question]
        return answer

    def call(self, *key: Any) -> Call:
        """Return the question for a function and its arguments. All of them must be hashable."""
        return self._calls.get(key) or self._calls.setdefault(key, Call(key))

    def recall(self, *key: Any) -> Any:
        """Read a `call`."""
        call = self._calls.get(key) or self._calls.setdefault(key, Call(key))
        answer = self.reads[call] = self.answers[call]
        return answer

    def gather(self, *key: Any) -> Any:
        """Make a call again once any of this asker's calls has been doubted.

        For a call that reads a great many others, and no fact, that is cheaper than tracking it.
        """
        if not (trace := self.answers.gathered.get(key)):
            trace = self.answers.gathered[key] = self.run(Call(key))
        self.reads.update(trace[0])
        return trace[1]

    def run(self, call: Call) -> Trace:
        reads: Reads = {}
        outer, self.reads = self.reads, reads
        try:
            result = call.key[0](*call.key[1:])
        except Exception:
            # A caller that catches the error depends on whatever led to it.
            outer.update(reads)
            raise
        finally:
            self.reads = outer
        return reads, result

    def _forget_the_unneeded(self) -> None:
        since = self._turns - _MOST_TURNS_AWAY
        self._askers = {name: e for name, e in self._askers.items() if e.last_turn > since}
        needed = set[Question]().union(*[e.keep_only_the_needed() for e in self._askers.values()])
        self.latest = {}
        self._calls = {key: call for key, call in self._calls.items() if call in needed}
        self._most_calls = max(_FEWEST_CALLS, _GROWTH * len(self._calls))
        kept = {each: self.readers[each] & needed for each in self.readers.keys() & needed}
        self.readers = defaultdict(set, kept)


class _Answers(dict[Question, Any]):
    """The answers that are true of one asker's source. Looking up any other works it out."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._source: object = None
        self._facts: list[Fact] = []
        # The mappings whose entries have been read, as they were when those were last checked.
        self._mappings: dict[Fact | Call, Mapping[Any, Any]] = {}
        self._traces: dict[Call, Trace] = {}
        # Each call's trace before its latest, since much of a page flips between two looks.
        self._earlier: dict[Call, Trace] = {}
        self.gathered: dict[tuple[Any, ...], Trace] = {}
        # The questions that were asked from outside any call, on the latest turn.
        self.needed: Reads = {}
        self.last_turn = 0

    def replace_source(self, source: object, only: Iterable[Fact] | None) -> None:
        self._source = source
        try:
            if changed := self._renew_facts(self._facts if only is None else self.keys() & only):
                self._doubt_readers_of(changed)
                self._renew_entries()
        except Exception:
            # The error is raised again if anything still asks for what raised it.
            self.clear()
            self._facts, self._mappings, self.gathered = [], {}, {}

    def keep_only_the_needed(self) -> set[Question]:
        found, traces = {*self.needed, *self._mappings}, self._traces
        waiting = [*found]
        while waiting:
            if trace := traces.get(waiting.pop()):  # type: ignore[arg-type]
                waiting += (new := trace[0].keys() - found)
                found |= new
        for question in self.keys() - found:
            del self[question]
        self._facts = [each for each in self._facts if each in found]
        self._traces = {call: trace for call, trace in traces.items() if call in found}
        self.gathered = {}
        self._earlier = {call: trace for call, trace in self._earlier.items() if call in found}
        return found

    def __missing__(self, question: Question) -> Any:
        if type(question) is Call:
            trace = self._traces.get(question)
            if not (trace and self._holds(trace[0])):
                trace = self._traces[question] = self._renew(question, trace)
            answer = trace[1]
        elif type(question) is tuple:
            mapping, wanted, key = question
            if mapping not in self._mappings:
                self._mappings[mapping] = self[mapping]
            answer = _entry(self._mappings[mapping], wanted, key)
        else:
            answer = question(self._source)  # type: ignore[operator]
            self._facts.append(question)  # type: ignore[arg-type]
        self[question] = answer
        return answer

    def _renew_facts(self, facts: Iterable[Any]) -> list[Question]:
        """Return the facts that have changed. A mapping's entries are compared later."""
        source, mappings, changed = self._source, self._mappings, []
        for fact in facts:
            if (new := fact(source)) is not (old := self[fact]) and (
                fact in mappings or new != old
            ):
                self[fact] = new
                changed.append(fact)
        return changed

    def _renew_entries(self) -> None:
        """Go round until all is settled, since one mapping may be made from another's entries."""
        mappings, known = self._mappings, self.keys()
        while stale := [each for each, old in mappings.items() if self.get(each) is not old]:
            # The facts go first, so that a call is seldom made twice.
            for mapping in [each for each in stale if type(each) is not Call] or stale:
                old, new = mappings[mapping], self[mapping]
                mappings[mapping] = new
                changed: list[Question] = []
                for entry in known & _perhaps_changed(mapping, old, new):
                    if _entry(new, *entry[1:]) != self[entry]:  # type: ignore[index]
                        del self[entry]
                        changed.append(entry)
                if changed:
                    self._doubt_readers_of(changed)

    def _doubt_readers_of(self, changed: list[Question]) -> None:
        known, traces, readers_of = self.keys(), self._traces, self._memory.readers.get
        doubted = [*changed]
        for question in doubted:
            for reader in known & readers_of(question, ()):
                # The call may read this question only for another asker.
                if question in traces[reader][0]:  # type: ignore[index]
                    del self[reader]
                    doubted.append(reader)
        if len(doubted) > len(changed):
            self.gathered = {}

    def _holds(self, reads: Reads) -> bool:
        """Ask in the same order, and stop at the first change, as later reads may rest on it."""
        try:
            for question, old in reads.items():
                if (new := self[question]) is not old and new != old:
                    return False
        except Exception:
            # Making the call again raises the same error, in a place where it may be expected.
            return False
        return True

    def _renew(self, call: Call, old: Trace | None) -> Trace:
        memory, earlier = self._memory, self._earlier.get(call)
        if old:
            self._earlier[call] = old
        latest = memory.latest.setdefault(call, [])
        for trace in latest:
            if self._holds(trace[0]):
                break
        else:
            trace = earlier if earlier and self._holds(earlier[0]) else memory.run(call)
            latest[:] = trace, *latest[: _MOST_BORROWED - 1]
            for question in trace[0]:
                memory.readers[question].add(call)
        # Keeping an equal result keeps whatever is remembered about the objects inside it.
        if old and trace[1] is not old[1] and call not in self._mappings and trace[1] == old[1]:
            return trace[0], old[1]
        return trace


def _entry(mapping: Mapping[Any, Any], wanted: int, key: object) -> Any:
    if wanted == VALUE:
        return mapping.get(key, ABSENT)
    if wanted == PRESENCE:
        return key in mapping
    return tuple(mapping if wanted == KEYS else mapping.values())


def _perhaps_changed(
    mapping: Fact | Call, old: Mapping[Any, Any], new: Mapping[Any, Any]
) -> list[Entry]:
    """Return the entries that aren't the very same in two versions of a mapping."""
    if old is new:
        return []
    was = old.get
    found = [(mapping, VALUE, key) for key, now in new.items() if now is not was(key, ABSENT)]
    if [*old] != [*new]:
        found += [(mapping, VALUE, key) for key in old.keys() - new.keys()]
        found += [(mapping, PRESENCE, key) for key in old.keys() ^ new.keys()]
        found.append((mapping, KEYS, None))
    return found and [*found, (mapping, VALUES, None)]

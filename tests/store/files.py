"""Exports as data, for tests that hold a host."""

import io
import json


def exported(host, id):
    host.export_table(id, file := io.BytesIO())
    return json.loads(file.getvalue())


def imported(host, data):
    """The new table. `data` is a file's bytes, or what they stand for."""
    raw = data if isinstance(data, bytes) else json.dumps(data).encode()
    return host.table(host.import_table(io.BytesIO(raw)).id)

import gc
from contextlib import closing

import pytest
from hypothesis import settings

from tests.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=300)
settings.load_profile("seeded")


def pytest_configure():
    # At Python's own settings, the garbage collector takes over a tenth of a random walk's time.
    gc.set_threshold(50_000, 10, 10)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    yield server
    server.kill()


@pytest.fixture
def serve(tmp_path):
    """Starts servers on one data folder, and stops them afterwards."""
    started = []

    def start(*flags, **how):
        started.append(Server(tmp_path, *flags, **how))
        return started[-1]

    yield start
    for server in started:
        server.kill()


@pytest.fixture(scope="session")
def postgres():
    # Imported here, so that tests of the rules load no database driver.
    from tests.services import Postgres

    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """What to give --database."""
    return "" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


def pytest_terminal_summary(terminalreporter):
    reasons = {str(report.longrepr[-1]) for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(each for each in reasons if "NOT TESTED" in each):
        terminalreporter.write_sep("!", reason.removeprefix("Skipped: "), red=True, bold=True)

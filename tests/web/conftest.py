import pytest

from tests.server import KEY, Caller


@pytest.fixture
def host(server):
    return Caller(server.url, KEY)


@pytest.fixture
def gm(host):
    return host.create()


@pytest.fixture
def ana(gm):
    player = gm.seat("Ana")
    player.play("pick", hero="ennio")
    return player

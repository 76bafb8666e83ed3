"""The least that a server could do: on each POST, send a fixed message to a table's sockets.

It runs on the same Uvicorn as Quarterdeck. Its argument is a file with the message.
"""

import socket
import sys
from collections import Counter, defaultdict
from pathlib import Path

import uvicorn

MESSAGE = Path(sys.argv[1]).read_text("utf-8")
sockets, revisions = defaultdict(list), Counter()


async def app(scope, receive, send):
    table = scope["path"].split("/")[2]
    await receive()
    if scope["type"] == "websocket":
        await send({"type": "websocket.accept"})
        sockets[table].append(send)
        await send({"type": "websocket.send", "text": '{"revision":0,' + MESSAGE})
        await receive()
        return
    revisions[table] += 1
    for each in sockets[table]:
        await each({"type": "websocket.send", "text": f'{{"revision":{revisions[table]},{MESSAGE}'})
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body"})


listener = socket.create_server(("127.0.0.1", 0))
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
config = uvicorn.Config(app, log_level="error", ws="websockets-sansio", lifespan="off")
uvicorn.Server(config).run([listener])

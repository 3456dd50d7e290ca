import os
import socket
import subprocess
import sys
import time

import httpx
import pytest


@pytest.fixture
def playground():
    """The real server, in a process of its own."""
    processes = []

    def start(arguments="", **environment):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        defaults = [flag for flag in ("--judge keyword", "--target reader") if flag.split()[0] not in arguments]
        command = [sys.executable, "-m", "warden", "serve", *" ".join([arguments, *defaults]).split()]
        processes.append(subprocess.Popen(command, env=os.environ | environment | {"PORT": str(port)}))
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)
        while processes[-1].poll() is None:
            try:
                client.get("/api/health")
                return client
            except httpx.ConnectError:
                time.sleep(0.1)
        pytest.fail("the server did not start")

    yield start
    for process in processes:
        process.kill()
        process.wait()

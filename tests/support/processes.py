"""Helpers for tests that start server processes."""

import socket
import subprocess
from contextlib import contextmanager


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as server_socket:
        return server_socket.getsockname()[1]


@contextmanager
def run_in_background(command, **popen_options):
    """Yield the running process, in text mode, and terminate it on exit."""
    process = subprocess.Popen(command, text=True, **popen_options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()

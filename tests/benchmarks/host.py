"""A host that gzips, as real ones do, and can be as slow as a phone's connection."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from tests.site.harness import Handler, Server

_CHUNK_BYTES = 16_000


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


class _Handler(Handler):
    def do_GET(self):  # noqa: N802
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        body = gzipped(path)
        self.server.requests.append(path)
        time.sleep(self.server.latency)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, len(body), _CHUNK_BYTES):
            chunk = body[start : start + _CHUNK_BYTES]
            self.server.wait_for_line(len(chunk))
            self.wfile.write(chunk)


class Host(Server):
    """Lists the files that it has sent. It throttles here because a browser's own throttling may miss workers."""

    def __init__(self, folder, megabits=float("inf"), latency=0.0):
        super().__init__(folder, _Handler)
        self.latency = latency
        self._seconds_a_byte = 8 / (megabits * 1e6)
        self._line = threading.Lock()
        self._line_free_at = 0.0

    def wait_for_line(self, size):
        """All connections share one line."""
        with self._line:
            now = time.perf_counter()
            self._line_free_at = max(now, self._line_free_at) + size * self._seconds_a_byte
            wait = self._line_free_at - now
        time.sleep(wait)

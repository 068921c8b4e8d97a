"""The service worker, with the list of what it keeps for use offline."""

import json
from pathlib import Path

from macros import cache

# Of the theme's many files, those that a page loads.
_THEME_FILES = (
    "assets/stylesheets/*.css",
    "assets/javascripts/*.js",
    "assets/javascripts/workers/*.js",
)
_UNVERSIONED_FILES = ("assets/images/*.svg", "search/search_index.json")


def write_service_worker(site: Path, versioned: list[str]) -> None:
    def found(*patterns: str) -> list[str]:
        return sorted(path.relative_to(site).as_posix() for pattern in patterns for path in site.glob(pattern))

    changing = found("**/index.html", *_UNVERSIONED_FILES)
    manifest = {
        # A browser looks for a new build by comparing the worker's text.
        "build": cache.digest(*((site / name).read_bytes() for name in changing)),
        "changing": [name.removesuffix("index.html") for name in changing],
        "versioned": [*versioned, *found(*_THEME_FILES)],
    }
    worker = Path(__file__).with_name("service-worker.js").read_text(encoding="utf-8")
    (site / "service-worker.js").write_text(f"const MANIFEST = {json.dumps(manifest)};\n{worker}", encoding="utf-8")

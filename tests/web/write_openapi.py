"""Rewrites docs/openapi.json. Run it with `make openapi`."""

import json
from pathlib import Path

from tenfold.web.api.openapi import describe

described = json.dumps(describe(), indent=1)
(Path(__file__).parents[2] / "docs/openapi.json").write_text(described + "\n", encoding="utf-8")

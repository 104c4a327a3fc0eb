"""Each game's part of the table page."""

from typing import Any

from tenfold.ascend import web as ascend
from tenfold.rev03 import web as rev03
from tenfold.web.render.area import PlayArea

AREAS: dict[str, PlayArea[Any]] = {"ascend": ascend.AREA, "rev03": rev03.AREA}

"""Reading the lists that ship in data/."""

import zlib
from pathlib import Path

DATA = Path(__file__).parent / "data"
_GZIP = 16 + zlib.MAX_WBITS


def read_data(name: str, folder: Path = DATA) -> bytes:
    data = (folder / name).read_bytes()
    if not name.endswith(".gz"):
        return data
    # Such a file ends with its full size, and making room for that at once is quicker.
    return zlib.decompress(data, _GZIP, int.from_bytes(data[-4:], "little"))

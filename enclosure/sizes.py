"""The usual sizes, whose cutting files and pictures are committed."""

from enclosure.bought import Screen
from enclosure.table import TableSize

TABLES = {
    f"table-{pads}": TableSize(pads=pads, screen=Screen.of_diagonal(inches))
    for pads, inches in ((4, 27), (6, 32), (8, 43))
}

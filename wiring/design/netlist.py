"""Reads the netlist that KiCad exports from a schematic."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree


@dataclass
class Component:
    reference: str
    value: str
    symbol: str
    footprint: str
    sheet: str
    """Such as "Pad 1". The root sheet's name is empty."""
    path: str
    """KiCad's link from a footprint to its symbol."""
    fields: dict[str, str]
    nets: dict[str, str] = field(default_factory=dict)
    """By pin number."""
    pin_numbers: dict[str, str] = field(default_factory=dict)
    """By pin name."""

    @property
    def role(self) -> str:
        return self.fields["Role"]


def read_netlist(path: Path) -> list[Component]:
    root = ElementTree.parse(path).getroot()
    components = {}
    for each in root.iterfind("components/comp"):
        (sheet,), (source,) = each.findall("sheetpath"), each.findall("libsource")
        components[each.attrib["ref"]] = Component(
            reference=each.attrib["ref"],
            value=each.findtext("value", ""),
            symbol=source.attrib["part"],
            footprint=each.findtext("footprint", ""),
            sheet=sheet.attrib["names"].strip("/"),
            path=sheet.attrib["tstamps"] + each.findtext("tstamps", ""),
            fields={item.attrib["name"]: item.text or "" for item in each.iterfind("fields/field")},
        )
    for net in root.iterfind("nets/net"):
        for node in net:
            component, pin = components[node.attrib["ref"]], node.attrib["pin"]
            component.nets[pin] = net.attrib["name"]
            component.pin_numbers[node.get("pinfunction", pin)] = pin
    return list(components.values())

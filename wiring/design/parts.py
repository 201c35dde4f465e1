"""Every part: its symbol, its footprint, and what to order."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Part:
    symbol: str
    value: str
    footprint: str = ""
    maker: str = ""
    number: str = ""
    """The maker's part number. A part without one is not ordered."""
    lcsc: str = ""


def _resistor(value: str, code: str, lcsc: str) -> Part:
    return Part("Device:R", value, "Resistor_SMD:R_0603_1608Metric", "UNI-ROYAL", f"0603WAF{code}T5E", lcsc)


def _terminal(ways: int, lcsc: str) -> Part:
    footprint = f"TerminalBlock_Phoenix:TerminalBlock_Phoenix_MKDS-1,5-{ways}-5.08_1x0{ways}_P5.08mm_Horizontal"
    symbol = f"Connector:Screw_Terminal_01x0{ways}"
    return Part(symbol, "Terminal", footprint, "Kangnex", f"WJ500V-5.08-{ways}P", lcsc)


_C0603, _C0805 = "Capacitor_SMD:C_0603_1608Metric", "Capacitor_SMD:C_0805_2012Metric"
_SOT23, _SOIC8 = "Package_TO_SOT_SMD:SOT-23", "Package_SO:SOIC-8_3.9x4.9mm_P1.27mm"
_SOD123 = "Diode_SMD:D_SOD-123"

R100 = _resistor("100", "1000", "C22775")
R1K = _resistor("1k", "1001", "C21190")
R2K2 = _resistor("2.2k", "2201", "C4190")
R3K9 = _resistor("3.9k", "3901", "C23018")
R10K = _resistor("10k", "1002", "C25804")
R100K = _resistor("100k", "1003", "C25803")
R1M = _resistor("1M", "1004", "C22935")
R220_1W = Part("Device:R", "220 1W", "Resistor_SMD:R_2512_6332Metric", "UNI-ROYAL", "25121WJ0221T4E", "C38808")
C1N = Part("Device:C", "1nF C0G", _C0603, "Samsung", "CL10C102JB8NNNC", "C163508")
C100N = Part("Device:C", "100nF", _C0603, "Yageo", "CC0603KRX7R9BB104", "C14663")
C10U = Part("Device:C", "10uF", _C0805, "Samsung", "CL21A106KAYNNNE", "C15850")
LED = Part("Device:LED", "Red", "LED_SMD:LED_0603_1608Metric", "KENTO", "KT-0603R", "C2286")
RECTIFIER = Part("Device:D_Schottky", "SS34", "Diode_SMD:D_SMA", "MDD", "SS34", "C8678")
FUSE = Part("Device:Polyfuse", "1.1A", "Fuse:Fuse_1812_4532Metric", "Littelfuse", "1812L110/33MR", "C142747")
CLOCK = Part("Timer_RTC:DS3231MZ", "DS3231MZ", _SOIC8, "Analog Devices", "DS3231MZ+TRL", "C107410")
EEPROM = Part("Memory_EEPROM:24LC32", "CAT24C32", _SOIC8, "onsemi", "CAT24C32WI-GT3", "C81193")
BATTERY = Part(
    "Device:Battery_Cell", "CR2032", "Battery:BatteryHolder_MYOUNG_BS-07-A1BJ001_CR2032",
    "MYOUNG", "BS-07-A1BJ001", "C2979167",
)  # fmt: skip
BUTTON = Part(
    "Switch:SW_Push", "Button", "Button_Switch_SMD:SW_Push_1P1T_XKB_TS-1187A",
    "XKB", "TS-1187A-B-A-B", "C318884",
)  # fmt: skip
HEADER = Part(
    "Connector:Raspberry_Pi_4", "Raspberry Pi", "Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical",
    "ZHOURI", "2.54-2*20", "C2977589",
)  # fmt: skip
RJ45 = Part(
    "Connector:RJ45", "RJ45", "Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal",
    "Amphenol", "54602-908LF", "C2847314",
)  # fmt: skip
INLET = Part(
    "Connector:Barrel_Jack_Switch", "12 V in", "Connector_BarrelJack:BarrelJack_CUI_PJ-102AH_Horizontal",
    "Same Sky", "PJ-102AH", "C3096093",
)  # fmt: skip
TERMINAL_2, TERMINAL_3 = _terminal(2, "C8465"), _terminal(3, "C72334")
WRITE_LINK = Part(
    "Connector_Generic:Conn_01x02", "WRITE", "Connector_PinHeader_2.54mm:PinHeader_1x02_P2.54mm_Vertical"
)
HOLE = Part("Mechanical:MountingHole", "M2.5", "MountingHole:MountingHole_2.7mm_M2.5")


@dataclass(frozen=True)
class Semiconductors:
    """The parts that differ between the board and a hand-wired copy of the same circuit."""

    schottky: Part
    suppressor: Part
    zener: Part
    optocoupler: Part
    n_fet: Part
    p_fet: Part


SURFACE_MOUNT = Semiconductors(
    schottky=Part("Device:D_Schottky", "BAT46W", _SOD123, "Diodes", "BAT46W-7-F", "C83152"),
    suppressor=Part("Device:D_Zener", "SMF15A", "Diode_SMD:D_SOD-123F", "MDD", "SMF15A", "C123802"),
    zener=Part("Device:D_Zener", "4.7V", _SOD123, "MDD", "BZT52C4V7", "C173408"),
    optocoupler=Part(
        "Isolator:PC817", "LTV-217", "Package_SO:SOP-4_4.4x2.6mm_P1.27mm", "Lite-On", "LTV-217-B-G", "C115450"
    ),
    n_fet=Part("Transistor_FET:AO3400A", "AO3400A", _SOT23, "Alpha & Omega", "AO3400A", "C20917"),
    p_fet=Part("Transistor_FET:AO3401A", "AO3401A", _SOT23, "Alpha & Omega", "AO3401A", "C15127"),
)
THROUGH_HOLE = Semiconductors(
    schottky=Part("Device:D_Schottky", "BAT46"),
    suppressor=Part("Device:D_Zener", "P6KE18A"),
    zener=Part("Device:D_Zener", "BZX55C4V7"),
    optocoupler=Part("Isolator:PC817", "PC817"),
    n_fet=Part("Transistor_FET:Q_NMOS_SGD", "TN0702"),
    p_fet=Part("Transistor_FET:Q_PMOS_GDS", "IRF9Z34N"),
)

R100_3W = Part("Device:R", "100 3W")
GLASS_FUSE = Part("Device:Fuse", "500mA slow")
WIRED_RECTIFIER = Part("Device:D_Schottky", "1N5819")
LAMP_DRIVER = Part("Transistor_Array:ULN2803A", "ULN2803A")
WIRED_INLET = replace(INLET, value="12 V 1 A supply")

metadata: {title: Eight pads straight to the Pi}
options: {fontname: DejaVu Sans}

connectors:
  PI:
    type: Raspberry Pi header
    show_pincount: false
    notes: 3.3 V only
    pins: [38, 40, 15, 16, 18, 22, 37, 13, 17, 39, 21, 19, 23, 32, 33, 36, 11, 12, 34, 29, 30]
    pinlabels: [
      GPIO20 slap 1, GPIO21 slap 2, GPIO22 slap 3, GPIO23 slap 4, GPIO24 slap 5, GPIO25 slap 6, GPIO26 slap 7,
      GPIO27 slap 8, 3V3, GND,
      GPIO9 lamp 1, GPIO10 lamp 2, GPIO11 lamp 3, GPIO12 lamp 4, GPIO13 lamp 5, GPIO16 lamp 6, GPIO17 lamp 7,
      GPIO18 lamp 8, GND,
      GPIO5 service 0, GND]
  SLAP_FILTERS:
    type: Input filters, one for each slap
    pinlabels: [slap 1, slap 2, slap 3, slap 4, slap 5, slap 6, slap 7, slap 8, pull-ups, GND]
  ULN2803:
    type: Lamp driver
    show_pincount: false
    pinlabels: [lamp 1, lamp 2, lamp 3, lamp 4, lamp 5, lamp 6, lamp 7, lamp 8, GND]
  SERVICE_FILTER:
    type: Input filter for the service button, optional
    notes: Pull-up as for the slaps
    pinlabels: [service 0, GND]

cables:
  SLAPS: {colors: [BN, RD, OG, YE, GN, BU, VT, GY, PK, BK], type: Ribbon}
  LAMPS: {colors: [BN, RD, OG, YE, GN, BU, VT, GY, BK], type: Ribbon}
  LEAD: {colors: [WH, BK]}

connections:
  - [PI: [38, 40, 15, 16, 18, 22, 37, 13, 17, 39], SLAPS: [1-10], SLAP_FILTERS: [1-10]]
  - [PI: [21, 19, 23, 32, 33, 36, 11, 12, 34], LAMPS: [1-9], ULN2803: [1-9]]
  - [PI: [29, 30], LEAD: [1-2], SERVICE_FILTER: [1-2]]

metadata: {title: Eight pads through the hub}
options: {fontname: DejaVu Sans}

connectors:
  MEGA:
    type: Arduino Mega 2560
    show_pincount: false
    notes: Its USB cable goes to the Pi, which powers it
    pins: [A8, A9, A10, A11, A12, A13, A14, A15, 5V, GND1, D22, D23, D24, D25, D26, D27, D28, D29, GND2,
           A0, A1, A2, A3, A4, A5, A6, A7, D2, GND3]
    pinlabels: [
      slap 1, slap 2, slap 3, slap 4, slap 5, slap 6, slap 7, slap 8, 5 V, GND,
      lamp 1, lamp 2, lamp 3, lamp 4, lamp 5, lamp 6, lamp 7, lamp 8, GND,
      pick 1, pick 2, pick 3, pick 4, pick 5, pick 6, pick 7, pick 8, service 0, GND]
  SLAP_FILTERS:
    type: Input filters, one for each slap
    pinlabels: [slap 1, slap 2, slap 3, slap 4, slap 5, slap 6, slap 7, slap 8, pull-ups, GND]
  ULN2803:
    type: Lamp driver
    show_pincount: false
    pinlabels: [lamp 1, lamp 2, lamp 3, lamp 4, lamp 5, lamp 6, lamp 7, lamp 8, GND]
  PICK_FILTERS:
    type: Input filters, optional
    notes: Pull-ups and GND as for the slaps
    pinlabels: [pick 1, pick 2, pick 3, pick 4, pick 5, pick 6, pick 7, pick 8]
  SERVICE_FILTER:
    type: Input filter for the service button, optional
    notes: Pull-up as for the slaps
    pinlabels: [service 0, GND]

cables:
  SLAPS: {colors: [BN, RD, OG, YE, GN, BU, VT, GY, PK, BK], type: Ribbon}
  LAMPS: {colors: [BN, RD, OG, YE, GN, BU, VT, GY, BK], type: Ribbon}
  PICKS: {colors: [BN, RD, OG, YE, GN, BU, VT, GY], type: Ribbon}
  LEAD: {colors: [WH, BK]}

connections:
  - [MEGA: [A8, A9, A10, A11, A12, A13, A14, A15, 5V, GND1], SLAPS: [1-10], SLAP_FILTERS: [1-10]]
  - [MEGA: [D22, D23, D24, D25, D26, D27, D28, D29, GND2], LAMPS: [1-9], ULN2803: [1-9]]
  - [MEGA: [A0, A1, A2, A3, A4, A5, A6, A7], PICKS: [1-8], PICK_FILTERS: [1-8]]
  - [MEGA: [D2, GND3], LEAD: [1-2], SERVICE_FILTER: [1-2]]

metadata: {title: Inside one pad}
options: {fontname: DejaVu Sans}

connectors:
  ADAPTER:
    type: RJ45 socket with screw terminals
    show_pincount: false
    notes: Leave the other terminals empty
    pins: [1, 2, 4, 7]
    pinlabels: [SLAP_WIRE, GND, LAMP_PLUS, LAMP_MINUS]
  SWITCH:
    type: The dome's microswitch
    pinlabels: ["NO", COM]
  LAMP:
    type: The dome's 12 V LED
    notes: If it stays dark, turn it round
    pinlabels: [+, "-"]

cables:
  SWITCH_LEADS: {colors: [YE, BK], category: bundle, type: With spade connectors}
  LAMP_LEADS: {colors: [RD, BU], category: bundle, type: With spade connectors}

connections:
  - [ADAPTER: [1, 2], SWITCH_LEADS: [1-2], SWITCH: [1-2]]
  - [ADAPTER: [4, 7], LAMP_LEADS: [1-2], LAMP: [1-2]]

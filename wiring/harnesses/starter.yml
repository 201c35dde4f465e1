metadata: {title: Two buttons and four wires}
options: {fontname: DejaVu Sans}

connectors:
  PI:
    type: Raspberry Pi header
    show_pincount: false
    notes: Pins are numbered by their place on the header
    pins: [38, 34, 40, 39]
    pinlabels: [GPIO20 slap 1, GND, GPIO21 slap 2, GND]
  BUTTON_1: &button
    type: Any push button
    pinlabels: ["NO", COM]
  BUTTON_2: *button

cables:
  LEAD_1: &lead
    colors: [YE, BK]
    category: bundle
    type: Jumper wires
  LEAD_2: *lead

connections:
  - [PI: [38, 34], LEAD_1: [1, 2], BUTTON_1: [1, 2]]
  - [PI: [40, 39], LEAD_2: [1, 2], BUTTON_2: [1, 2]]

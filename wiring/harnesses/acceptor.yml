metadata: {title: A coin acceptor on the board}
options: {fontname: DejaVu Sans}

connectors:
  BOARD:
    type: The terminal marked COIN ACCEPTOR
    pinlabels: [+12V, COIN, 0V]
  ACCEPTOR:
    type: 12 V pulse acceptor, set to NO
    notes: Go by its label, as colours vary
    pinlabels: [DC 12 V, COIN, GND]

cables:
  LEAD: {colors: [RD, WH, BK], category: bundle, type: The acceptor's own lead}

connections:
  - [BOARD: [1-3], LEAD: [1-3], ACCEPTOR: [1-3]]

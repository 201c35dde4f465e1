// One page that teaches the three games, in the words that the screen uses.
#import "common.typ": *
#show: style
#set page(paper: "a4", margin: 10mm, fill: cream)
#set par(leading: 0.5em, spacing: 0mm)

#let heading = block(width: 100%, height: 100%, radius: 7mm, clip: true, stroke: 1mm + ink, {
  place(center + horizon, art("places/fair-table", width: 190mm, height: 142.5mm))
  place(center + horizon, art("logo", height: 46mm))
})

#let hand(cards) = box(fill: well, radius: 3mm, inset: 1.8mm, {
  stack(dir: ltr, spacing: 1mm, ..cards.map(each => card(each, 15.5mm)))
})

#let game(game) = block(width: 100%, height: 100%, radius: 7mm, fill: white, stroke: 1mm + ink, inset: 4.5mm, grid(
  columns: (87mm, 1fr),
  rows: 100%,
  gutter: 5mm,
  align: left + horizon,
  stack(
    spacing: 3mm,
    grid(columns: 2, gutter: 3mm, image(bytes(game.icon), width: 17mm), fitted(game.name, 66mm, 10mm)),
    stack(dir: ltr, spacing: 3mm, ..game.hands.map(hand)),
  ),
  stack(
    spacing: 3.4mm,
    fitted(game.question, 88mm, 6.2mm),
    box(fill: gold, stroke: 0.7mm + ink, radius: 5mm, inset: (x: 4mm, y: 2.4mm), text(size: 6mm, game.slap)),
    text(size: 4.8mm, game.stakes),
    fitted(game.tip, 88mm, 4.4mm, fill: well),
  ),
))

#let step(mark, words) = align(center, stack(spacing: 2.5mm, art(mark, height: 16mm), text(size: 4.3mm, words)))
#let marks = ("marks/button-pressed", "marks/tick", "cards/back", "marks/stopwatch")

// The rows have fixed heights, so the card is always one page.
#grid(
  rows: (52mm, 33mm, 1fr, 1fr, 1fr),
  gutter: 4.5mm,
  heading,
  grid(columns: (1fr,) * 4, gutter: 4mm, inset: (top: 1mm), ..marks.zip(data.steps).map(pair => step(..pair))),
  ..data.games.map(each => game(each + (slap: data.slap))),
)

// The sign for each end of the table, or for a wall.
#import "common.typ": *
#show: style
#let (width, height) = data.marquee.map(length => length * 1mm)
#set page(width: width, height: height, margin: 0mm, fill: panel)

#place(center + horizon, art("places/fair-table", width: width, height: width * 3 / 4))
#place(center + top, dy: 2mm, art("logo", width: 290mm))
#place(center + bottom, dy: -8mm, block(fill: gold, stroke: 1.8mm + ink, radius: 14mm, inset: (x: 14mm, y: 6mm), {
  fitted(data.invitation, 230mm, 19mm)
}))
#for (index, each) in data.cards.enumerate() {
  let leaning = rotate((index - 1) * 14deg, card(each, 52mm))
  place(left + horizon, dx: 14mm + index * 27mm, dy: 14mm + calc.abs(index - 1) * 4mm, leaning)
}
#place(right + horizon, dx: -8mm, dy: 10mm, scale(x: -100%, art("pig/flying", width: 122mm)))

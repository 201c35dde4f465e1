// A label for each seat. It has no words, so it serves every language.
#import "common.typ": *
#show: style
#let (width, height) = data.label.map(length => length * 1mm)
#set page(width: width, height: height, margin: 0mm, fill: none) if data.trimmed
// Two fit on A4 or US Letter.
#set page(paper: "a4", margin: (x: 10mm, top: 8mm, bottom: 20mm)) if not data.trimmed

#let roundel(body) = circle(radius: 17mm, inset: 0mm, fill: cream, stroke: 1.6mm + ink, place(center + horizon, body))

#for seat in data.seats {
  block(width: width, height: height, radius: 14mm, fill: ink, inset: 2.5mm, spacing: 4mm, {
    block(width: 100%, height: 100%, radius: 11.5mm, clip: true, fill: rgb(seat.colour), {
      place(center + horizon, art("marks/rays", width: 260mm, height: 260mm))
      place(center + horizon, circle(radius: 53mm, fill: cream, stroke: 1.6mm + ink))
      place(center + horizon, circle(radius: 13mm, stroke: (paint: ink, thickness: 0.3mm, dash: "dashed")))
      place(center + horizon, text(size: 8mm, "+"))
      place(center + horizon, dx: -72mm, roundel(image(bytes(seat.shape), width: 24mm)))
      place(center + horizon, dx: 72mm, roundel(text(size: 28mm, str(seat.number))))
    })
  })
}

// What every template shares. `printing.py` supplies the data.
#let data = json(bytes(sys.inputs.data))
#let (panel, well, ink, cream, gold, pink) = {
  ("panel", "well", "ink", "cream", "gold", "pink").map(name => rgb(data.colours.at(name)))
}

#let style(body) = {
  // With no date, an unchanged design makes an unchanged file.
  set document(date: none)
  set text(font: "Fredoka", weight: 600, fill: ink, lang: data.language.slice(0, 2), fallback: false)
  body
}

#let art(name, ..size) = image("/assets/" + name + ".svg", ..size)

// One line, as large as fits in the width, up to a size.
#let fitted(words, width, size, fill: ink) = context {
  let natural = measure(text(size: size, words)).width
  text(size: size * calc.min(1, 0.99 * width / natural), fill: fill, words)
}

#let card(card, width) = box(width: width, height: 1.4 * width, {
  image(card.picture, width: width)
  place(center + horizon, dy: 0.412 * 1.4 * width, fitted(card.name, 0.84 * width, 0.13 * width, fill: white))
})

// One drawing, both as a sketch's code and as the browser's own canvas paints it.

import { PNG } from "pngjs";

const star = [0, 2, 4, 1, 3].map((tip) => [
  "vertex",
  90 * Math.sin(tip * 1.2566),
  -90 * Math.cos(tip * 1.2566),
]);
const arrow = "-80,-20 10,-20 10,-70 90,0 10,70 10,20 -80,20 -40,0"
  .split(" ")
  .map((corner) => ["vertex", ...corner.split(",").map(Number)]);

/** Each is drawn around (0, 0), within 100 of it. */
const FIGURES = [
  [["begin_shape"], ...star, ["end_shape"]],
  [["begin_shape"], ...arrow, ["end_shape"]],
  [["quad", -70, -50, 70, 60, 60, -70, -50, 70]],
  [["arc", 0, 0, 170, 110, 0.7, 5.2]],
  [["rounded_rect", -70, -50, 140, 100, 30]],
  [["rect", -70, -40, 140, 80]],
  [["ellipse", 0, 0, 170, 70]],
  [["triangle", -70, 50, 0, -80, 80, 30]],
];

/** Over a board of 6 by 9: each figure filled, outlined, and both, in see-through colors. */
const CALLS = [
  ["fill", 255, 255, 255, 255],
  ["rect", 0, 0, 900, 600],
  ...[0, 1, 2, 3].flatMap((row) =>
    FIGURES.flatMap((figure, col) => [
      ["push"],
      ["translate", 65 + 110 * col, 80 + 147 * row],
      ["rotate", [0.4, 2.1, -0.9, 0.02][row] + col],
      ["scale", 0.55],
      row === 1 ? ["no_fill"] : ["fill", 0, 0, 200, 150],
      row === 0 ? ["no_stroke"] : ["stroke", 200, 0, 0, 150],
      ["stroke_weight", [0, 30, 12, 4][row]],
      ...figure,
      ["pop"],
    ]),
  ),
];

/** The lines of Rust that draw it with `pen`. */
export const REFERENCE_CODE = CALLS.map(([name, ...numbers]) => {
  const list = numbers.map((number) => number.toFixed(3)).join(", ");
  return `pen.${name}(${name === "fill" || name === "stroke" ? `rgba(${list})` : list});`;
});

/** This runs in the browser. */
function paint({ calls, side }) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: 9 * side,
    height: 6 * side,
  });
  const pen = canvas.getContext("2d");
  const color = (red, green, blue, alpha) => `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
  const draw = (trace, lineJoin = "round") => {
    pen.beginPath();
    trace();
    Object.assign(pen, { lineJoin }).fill();
    pen.stroke();
  };
  let corners = [];
  const polygon = (...numbers) =>
    draw(() => {
      for (let at = 0; at < numbers.length; at += 2) pen.lineTo(numbers[at], numbers[at + 1]);
      pen.closePath();
    });
  const methods = {
    push: () => pen.save(),
    pop: () => pen.restore(),
    translate: (x, y) => pen.translate(x, y),
    rotate: (angle) => pen.rotate(angle),
    scale: (factor) => pen.scale(factor, factor),
    fill: (...parts) => (pen.fillStyle = color(...parts)),
    stroke: (...parts) => (pen.strokeStyle = color(...parts)),
    no_fill: () => (pen.fillStyle = "transparent"),
    no_stroke: () => (pen.strokeStyle = "transparent"),
    stroke_weight: (weight) => (pen.lineWidth = weight),
    rect: (...numbers) => draw(() => pen.rect(...numbers), "miter"),
    rounded_rect: (...numbers) => draw(() => pen.roundRect(...numbers)),
    ellipse: (x, y, w, h) => draw(() => pen.ellipse(x, y, w / 2, h / 2, 0, 0, 2 * Math.PI)),
    arc(x, y, w, h, start, stop) {
      const crust = new Path2D();
      crust.ellipse(x, y, w / 2, h / 2, 0, start, stop);
      const pie = new Path2D(crust);
      pie.lineTo(x, y);
      pen.fill(pie);
      pen.stroke(crust);
    },
    triangle: polygon,
    quad: polygon,
    begin_shape: () => (corners = []),
    vertex: (x, y) => corners.push(x, y),
    end_shape: () => polygon(...corners),
  };
  Object.assign(pen, { lineCap: "round", strokeStyle: "transparent" }).scale(
    side / 100,
    side / 100,
  );
  for (const [name, ...numbers] of calls) methods[name](...numbers);
  return canvas.toDataURL().split(",")[1];
}

/** For each pixel of the board, by how much its furthest channel is off the browser's, of 255. */
export async function errorsAgainstReference(page, picture, { x, y, side }) {
  const file = await page.evaluate(paint, { calls: CALLS, side });
  const { width, height, data } = PNG.sync.read(Buffer.from(file, "base64"));
  return Uint8Array.from({ length: width * height }, (_, place) => {
    const seen = picture.at(x + (place % width), y + Math.floor(place / width));
    const error = (channel) =>
      Math.abs(((seen >> (16 - 8 * channel)) & 0xff) - data[4 * place + channel]);
    return Math.max(error(0), error(1), error(2));
  });
}

// Measuring what is on the screen.
import { paint } from "../driver/paint.ts";

/** Runs in the page: where each piece of visible text is, and its colour. */
function textsIn(roots) {
  const found = [];
  for (const element of roots.flatMap((root) => [...root.querySelectorAll("*")])) {
    if (element.closest(":disabled, .sw-unseen, option, prose-mirror") || !element.checkVisibility()) continue;
    const boxes = [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .map((node) => {
        const range = new Range();
        range.selectNode(node);
        return range.getClientRects()[0];
      });
    if (element.matches("input:not([type=checkbox], [type=radio]), select"))
      boxes.push(element.getBoundingClientRect());
    let opacity = 1;
    for (let node = element; node; node = node.parentElement) opacity *= Number(getComputedStyle(node).opacity);
    const style = getComputedStyle(element);
    for (const { x, y, width, height } of boxes.filter(Boolean)) {
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      if (!element.contains(onTop) && !element.closest("svg")?.contains(onTop)) continue;
      const colour = element.closest("svg") ? style.fill : style.color;
      found.push({
        text: element.textContent.trim().slice(0, 40) || element.value,
        colour,
        opacity,
        x,
        y,
        width,
        height,
      });
    }
  }
  return found;
}

/** Runs in the page: each text's worst contrast with the pixels along its middle. */
async function contrasts([texts, picture]) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  const mixer = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(image, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  return texts.map(({ text, colour, opacity, x, y, width, height }) => {
    const ratios = [0.25, 0.5, 0.75].map((along) => {
      const behind = canvas.getImageData(x + width * along, y + height / 2, 1, 1);
      mixer.putImageData(behind, 0, 0);
      Object.assign(mixer, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
      const ratio = light(mixer.getImageData(0, 0, 1, 1).data) / light(behind.data);
      return Math.max(ratio, 1 / ratio);
    });
    return { text, ratio: Math.min(...ratios) };
  });
}

/** The contrast of each text with what is really drawn behind it. axe gives up on a gradient or a picture. */
export async function contrastsIn(locator) {
  const page = locator.page();
  await paint(page);
  const texts = await locator.evaluateAll(textsIn);
  const style = "* { -webkit-text-fill-color: transparent !important } svg text { fill: none !important }";
  return page.evaluate(contrasts, [texts, (await page.screenshot({ style })).toString("base64")]);
}

/** What sticks out sideways from the located elements, by class or tag. */
export const overflowing = (locator) =>
  locator.evaluateAll((roots) =>
    roots.flatMap((root) => {
      const frame = root.getBoundingClientRect();
      return [...root.querySelectorAll(":not(.sw-unseen, option, svg *)")]
        .filter((element) => {
          const { left, right, width } = element.getBoundingClientRect();
          return width > 0 && element.checkVisibility() && (left < frame.left - 0.5 || right > frame.right + 0.5);
        })
        .map(
          (element) =>
            `${element.getAttribute("class") || element.localName}: ${element.textContent.trim().slice(0, 30)}`,
        );
    }),
  );

/** The size and place of everything that we draw inside the located elements. */
export const layoutOf = (locator) =>
  locator.evaluateAll((roots) =>
    roots.flatMap((root) => {
      const origin = root.getBoundingClientRect();
      return [...root.querySelectorAll(":not(option, prose-mirror *)")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const box = width > 0 ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
        return `${element.getAttribute("class") || element.localName} ${box.join(" ")}`;
      });
    }),
  );

// Proof of drawing: counts what a frame submits, and the pixels that it lights.

export function watchDrawing(gl, frame) {
  const drawElements = gl.drawElements.bind(gl);
  let quads = 0, drawCalls = 0, pixels = new Uint8Array(0);
  gl.drawElements = (mode, count, type, offset) => {
    quads += count / 6;
    drawCalls++;
    drawElements(mode, count, type, offset);
  };
  return {
    tick() {
      quads = drawCalls = 0;
      frame();
    },
    // Untimed: waits for the GPU process, so that its backlog never stalls a timed frame.
    settle() {
      const { width, height } = gl.canvas;
      if (pixels.length !== width * height * 4) pixels = new Uint8Array(width * height * 4);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    },
    drawn: () => ({ quads, drawCalls, litPixels: pixels.filter((v, i) => i % 4 === 0 && v > 0).length }),
  };
}

// Run by Electron, so that the game's own engine draws it: turns an SVG file into a JPEG, in place.
const { app, BrowserWindow } = require('electron');
const { readFileSync, writeFileSync } = require('node:fs');

const QUALITY = 0.95;

/** @param {string} file */
async function paint(file) {
  await app.whenReady();
  const window = new BrowserWindow({ show: false });
  await window.loadURL('about:blank');
  const address = await window.webContents.executeJavaScript(`(async () => {
    const image = new Image();
    image.src = 'data:image/svg+xml;base64,${readFileSync(file, 'base64')}';
    await image.decode();
    const { width, height } = image;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d').drawImage(image, 0, 0);
    return canvas.toDataURL('image/jpeg', ${QUALITY});
  })()`);
  writeFileSync(file, address.split(',')[1], 'base64');
}

paint(String(process.argv.at(-1))).then(
  () => app.quit(),
  (error) => {
    console.error(error);
    app.exit(1);
  },
);

// The yardstick: one window of the game's size, with Electron's defaults and one line of text.
const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.argv.at(-1));
app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    webPreferences: { spellcheck: false },
  });
  window.loadFile('index.html');
});

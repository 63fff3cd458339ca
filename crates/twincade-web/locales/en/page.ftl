## What the page says while the app cannot speak. These messages take no variables.

tagline = Two classics in one arcade: 2048 and Defender.
loading = Loading…
needs-script = Twincade needs JavaScript. Turn it on for this page, then reload.
reload = Reload
try-again = Try again
close = Close

no-webgl = Twincade needs WebGL, which this browser has turned off. Turn on graphics acceleration in its settings, or use another browser.
old-browser = This browser is too old for Twincade. Update it, or use another.
download-failed = Twincade could not be downloaded. Check your connection, then try again. Your saved games are safe.
download-damaged = Twincade arrived damaged. Try again, on another network if it keeps happening. Your saved games are safe.
context-lost = The browser took its graphics away from Twincade. Reload to go on. Your saved games are safe.
crashed = Twincade hit a bug and stopped. Reload to go on from your last save, and please send us the words below.

other-tab = Twincade is open in another tab, and only one can keep your games.
moved-away = Twincade has moved to another tab.
play-here = Play here

no-storage = This browser lets Twincade store nothing. You can play, but not save. To save, leave private browsing or allow site data, then reload.
storage-full = The browser has no room left for Twincade. Your earlier save is intact. Free some space on this device, or delete old games in My games.

model-loading = Downloading the AI…
model-failed = The AI could not be downloaded. Check your connection, then try again.
model-damaged = The AI arrived damaged. Try again, or reload the page.
font-failed = The Chinese font could not be downloaded, so this device's own is in use.
worker-failed = Twincade could not finish a task in the background. Try it again, or reload the page.
clipboard-refused = The browser would not hand over the clipboard. Allow that for this page, or paste with the keyboard.

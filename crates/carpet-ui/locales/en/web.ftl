## The page that holds the game in a browser

web-description = A five-minute patience
web-loading = Shuffling the cards…
web-no-webgl = Carpet needs WebGL, which this browser lacks or has switched off.
web-failed = Carpet could not be loaded. Please reload the page.
web-field = Deal
web-no-script = Carpet needs JavaScript.

## The page that holds the game in a browser. Each of these is one line of plain text.

web-description = A five-minute patience
web-loading = Shuffling the cards…
web-too-old = This browser is too old for Carpet, or has WebAssembly switched off. Carpet needs Safari 16.4, Chrome 96, Firefox 98, or a later one.
web-failed = Carpet could not be loaded. Please reload the page.
web-picture-lost = The browser has lost the picture. Opening the game again…
web-no-script = Carpet needs JavaScript.
web-copy-by-hand = Select this text, and copy it
web-close = Close

## What only a screen reader is told

reader-card =
    { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    } of { $suit }
reader-clubs = clubs
reader-diamonds = diamonds
reader-hearts = hearts
reader-spades = spades
# Between the cards of a pile, from its top down.
reader-lies-on = {" on "}
reader-face-down = a card face down
reader-cell = row { $row }, column { $column }
reader-foundation = Foundation of { $suit }
reader-needs = needs { $card }
reader-complete = complete
reader-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
reader-arrow = { $from }, to { $to }
reader-point = After { $moves }: { $percent }%
reader-bar = { $percent }% of the full height
reader-grid = Grid
reader-foundations = Foundations
reader-arrows = Moves pointed out
reader-tools = Tools
reader-curve = Chance to win, move by move
reader-picture = Picture of a table
reader-carpet = The carpet of this game
reader-target = takes the chosen card
reader-movable = can move
reader-played = Played
reader-lesson = Lesson
reader-loss = a loss
reader-today = today

## A browser's storage and downloads, and a tab that was left open

cleared-after-a-week = This browser clears your games after a week without a visit.
cleared-for-space = This browser may clear your games if the device runs short of space.
storage-save = Save the history
storage-later = Not now
downloading = Look for { $name } among the downloads.
new-days-knot = Today’s knot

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

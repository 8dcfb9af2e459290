## A day's page

daily-today = Today
daily-knot = Knot, { $grade }
daily-no-knot = Knots came later
daily-solved-today = solved; the next at midnight
daily-deal = Deal: { $game }
daily-begun = begun
daily-month = Month
daily-others = Other deals
daily-deals-of = Deals of { $day }
daily-copy = Copy the result
daily-late-note = A missed day is woven in paler wool, and does not mend the streak.

## The month's carpet

month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# As in a date, and after “the carpet of”.
month-in-date = { month-name }
month-date = { $day } { $month }
# From Monday, two letters each.
month-weekdays = Mo Tu We Th Fr Sa Su
month-today = today
part-bare = not woven
part-late = woven late
part-woven = woven on its day
month-begins = A day’s knot or deal weaves its part of this carpet
month-woven = { $woven } of { $days } woven
month-finished = Finished
month-days = Its days
month-grows = This day is woven into the carpet of { $month }: { $woven } of { $days }.
month-hangs = The carpet of { $month } is finished, and hangs in the gallery.
figure-streak = Streak
figure-next-knot = Next knot
hours-and-minutes = { $hours } h { $minutes } min

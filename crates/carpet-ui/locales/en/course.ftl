## The principles of good play. Cards are named in words, which suit every notation.

principle-hand = Keep the most moves in hand: before you move, count the cells that you could go on to empty with the cards in view.
principle-hand-caption = Beginning with the three onto the four, you can empty 5 cells; beginning with the ace, only 3.
principle-next = The next card lands in the cell that you empty, so empty one where it will move or take a neighbour.
principle-open = Keep many cells one move from empty: the more there are, the likelier one suits the next card.
principle-open-caption = The nine onto the ten leaves three cells one move from empty; the four onto the five would leave two.
principle-unseen = Give a useless card the worst cell, and save those in which many unseen cards would play.
principle-unseen-caption = The king plays nowhere, so it gets the jack’s cell, where 12 unseen cards would play. The seven’s cell suits 16.
principle-shuttle = Look at the free moves too: a card that steps aside from a pile turns no new card, and may let another move.
principle-figures = With one card shown, a program that follows only these five wins 41% of all deals of Hard and 86% of Complex. Play with no thought wins 3% and 34%.

## The course of knots: what to look for in each, and what it has shown

course-before = { $knot ->
       *[1] A cell is emptied when its last card goes home, or onto a neighbour one rank higher.
        [2] The first move that you see may cost you another. Count before you move.
        [3] The next card lands in the first cell that you empty. Which cell will you give it?
        [4] The next card is a king, and a king goes onto nothing. Where will you put it?
        [5] In Complex a whole pile moves at once. Does the order of the moves matter?
        [6] There is plenty to send home here, but that alone is not enough.
        [7] Each move here is easy to find. Their order is not.
        [8] In Hard only a pile’s top card moves. This table gave you four cells in Complex; here it gives three.
        [9] Back in Complex. Two moves that look alike need not be worth the same.
        [10] In Hard, a card that is built on is stuck until it is uncovered.
        [11] The next card seems to have no move, wherever it lands. Think further ahead.
        [12] Three cells are easy. Where is the fourth?
        [13] Every move that empties a cell is in plain view, and together they are not enough.
        [14] Two cells are easy. The third takes one move more than you would expect.
        [15] Three cells, in four moves.
        [16] Four cells, in five moves.
        [17] Back in Complex: five cells, in six moves.
        [18] Five cells are one move from empty. Find them all before you choose.
        [19] What is not in view is still to come. As you untie this one, count the tens.
        [20] Seven moves are open, and only one keeps all six in hand.
    }
course-after = { $knot ->
       *[1] The most cells that you can empty with the cards in view are your moves in hand. Here you had two.
        [2] One ten had two jacks to choose from, and the other only one. Leave a card its only move.
        [3] The two landed beside the three. Empty the cell where the next card will play.
        [4] The king landed beside a queen and took it. The next card can be a target, too.
        [5] The five went first, and the pile rolled on to the eight. In Complex, start a chain from its lowest card.
        [6] The eight took the seven, and then carried it onto the nine: two more cells from one card.
        [7] The eight rode along to the jack, and met the seven there. Load a pile before you move it.
        [8] The six onto the seven would have blocked both the five and the seven. In Hard, break a chain into pairs.
        [9] On the lower ten, the nine was in reach of the eight, and then the seven could follow.
        [10] The eight moved before anything covered it, and found another seven. A card that has moved is still a target.
        [11] The four and the three moved up, and the two followed. You can bring a target to the next card.
        [12] At home the three would have helped no other card. On the four, it took a two.
        [13] The ace went home for free and uncovered the two, for which the three had landed close by.
        [14] The seven emptied its cell, and then stepped aside to let the eight go. Such a move is free, and can always be taken back.
        [15] The jack stepped aside to another queen, and left its own queen to the other jack.
        [16] The seven went from one eight to the other, and so came within reach of the six.
        [17] The nine took the eight along to the other ten, where the seven could reach it.
        [18] The three could play in only one of the five. The more cells are one move from empty, the likelier one suits the next card.
        [19] All four tens were in view, so no card to come can go onto a jack. Save the cells that suit the unseen ranks.
        [20] The ten landed beside its jack, and then took the nine. Count like this at every move of a game.
    }

## The ideas. Each has a name, one sentence, and a picture with its caption.

idea-name = { $idea ->
       *[1] Next card
        [2] Ride along
        [3] Bring closer
        [4] Hold back
        [5] Uncover
        [6] Step aside
    }
idea-means = { $idea ->
       *[1] Empty first the cell where the next card will be of use.
        [2] A run moves as one, so load a pile before you move it.
        [3] Move a card to where another can go onto it.
        [4] A card that can go home may be of more use if it waits.
        [5] Send home the top card of a pile: that move is free.
        [6] Move a card from one pile to another: that move is free.
    }
idea-caption = { $idea ->
       *[1] The two makes way, the seven lands in its cell, and the six goes onto it.
        [2] The seven gets onto the pile, and rides with it to the ten.
        [3] On the queen, the jack is in reach of the ten.
        [4] The ace waits, so that the two lands beside the three and not in the ace’s cell.
        [5] The two goes home, and then the three that it covered.
        [6] The seven steps over to the other eight, and the eight that it covered goes onto the nine.
    }
idea-is = The idea: “{ $name }”. { $means }
ideas = The ideas
ideas-practise = A knot with this idea
ideas-latest = Latest knots
ideas-weakest = “{ $name }” gives you the most trouble, so training brings it more often.
idea-figures = { $name }: { $solved } of the latest { $tried } at the first try.
idea-needed = The better line needs the idea “{ $name }”.
not-an-idea = “{ $text }” is not an idea. These are: { $ideas }.
clue-idea = { $idea } Ask again for the card.
clue-card = Move { $card }. Ask again for the move.

## The course's map

course-basics = First steps
course-together = All together
course-start = Start
course-go-on = Go on
course-skip = Skip the course
course-map = The course’s map
course-stop = Knot { $number }
course-stop-solved = Knot { $number }, solved
course-done = You have been through the whole course.
course-ended = That was the whole course! From here on, knots come at your own grade.

## Training

train = Train
train-tool = Skip
train-tip = Skip this knot, and train on
train-choose = Choose a grade or an idea
train-another = Another of this grade
train-grade = your grade { $grade }
train-your-grade = Your grade in knots
train-curve = Your grade in knots is { $last }. After your first it was { $first }.
train-grade-up = Your grade rises to { $grade }.
train-grade-down = Your grade falls to { $grade }.
train-grade-now = Your grade is now { $grade }.
train-will-return = This knot will come back on another day.
train-returns-no-more = You have it now, so it will not come back.
train-tag-played = played on { $day }
train-tag-again = once more
train-tag-mistake = from your game
train-again = You did not get this one at the first try. Here it is again, turned round.
train-mistake = From your game of { $weekday ->
       *[0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
        [6] Sunday
    }, { $day }: here you could have emptied more cells. The table is turned round.
train-skip-title = Skip this knot?
train-skip = Skip
train-skip-costs = It counts as failed, and will come back on another day.
train-not-shared = This knot comes from your own game, so there is no link to share.

## A newcomer's next step

path-course = Next: three short puzzles that teach a game of skill.
path-course-button = Take the course
path-complex = Now you know enough for a whole game of Complex.
path-complex-button = Play Complex
path-knot = Each day brings a new knot, the same for everyone.
path-knot-button = Today’s knot

## The rules of a knot, for a player who meets it first

lesson-empty = A cell is emptied when its last card leaves: home, ace first, or onto a neighbour one rank higher.
lesson-empty-now = A cell is emptied when its last card goes home, or onto a card one rank higher: say, { $card } onto { $onto }.
lesson-neighbours-now = A card goes only onto a neighbour: above, below, left or right. The neighbours of { $card } are marked.
lesson-suits-now = Suits do not matter between neighbours. To put { $card } onto { $onto }, you would press one and then the other.
lesson-next-now = The first cell that you empty gets the next card, { $card }. Later ones get a face-down card, out of play.

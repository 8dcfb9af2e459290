## The principles of good play. Cards are named in words, which suit every notation.

principle-hand = Keep the most moves in hand: before you move, count the cells that you could go on to empty with the cards in view.
principle-hand-caption = Beginning with the three onto the four, you can empty 5 cells; beginning with the ace, only 3.
principle-next = The next card lands in the cell that you empty, so empty one where it will move or take a neighbour.
principle-next-caption = The two makes way, the seven lands in its cell, and the six goes onto it.
principle-open = Keep many cells open, that is, one move from empty: four open cells are worth a move in hand.
principle-open-caption = The nine onto the ten leaves three cells open; the four onto the five would leave two.
principle-unseen = Keep open the cells in which the most unseen cards would play: four such cards are worth an open cell.
principle-unseen-caption = The king plays nowhere, so it gets the jack’s cell, where 12 unseen cards would play. The seven’s cell suits 16.
principle-shuttle = Look at the free moves too: taking a card off a pile turns no new card, and may open a better cell.
principle-shuttle-caption = The seven steps over to the other eight, and the eight that it covered goes onto the nine.
principle-figures = With one card shown, a program that follows only these five wins 41% of all deals of Hard and 86% of Complex. Play with no thought wins 3% and 34%.

## The course of knots: what to look for in each, and what it has shown

course-before = { $knot ->
       *[1] A cell is emptied when its last card goes home, or onto a neighbour one rank higher.
        [2] The next card lands in the first cell that you empty. Where would it have a move?
        [3] A king cannot go onto another card, but it can still be of use.
        [4] Two cards may want the same neighbour. Count before you move.
        [5] In Complex a whole pile moves at once, so the order of the moves matters.
        [6] When a card can go two ways, look at who its new neighbours would be.
        [7] The next card may be good for more than one move.
        [8] A pile that moves takes its top card along.
        [9] In Hard only a pile’s top card moves. This table gave you four cells in Complex; here it gives three.
        [10] In Hard, a card that is built on is stuck until it is uncovered.
        [11] A card that can go home does not have to go.
        [12] The next card will have no move at first, wherever it lands. Think further ahead.
        [13] A cell is open when one move would empty it. Find all five before you choose.
        [14] What is not in view is still to come. As you untie this one, count the tens.
        [15] A move that empties no cell is free: it turns no card.
        [16] A card on a pile may shuttle to another neighbour, as often as you like.
        [17] A covered card takes nothing, but it need not stay covered.
        [18] A shuttle can carry a card further than one move would.
        [19] In Complex, a part of a pile can shuttle too.
        [20] Seven moves are open, and only one keeps all six in hand.
    }
course-after = { $knot ->
       *[1] The most cells that you can empty with the cards in view are your moves in hand. Here you had two.
        [2] The two landed beside the three. Empty the cell where the next card will play.
        [3] The king landed beside a queen and took it. The next card can be a target, too.
        [4] One ten had two jacks to choose from, and the other only one. Leave a card its only move.
        [5] The five went first, and the pile rolled on to the eight. In Complex, start a chain from its lowest card.
        [6] On the lower ten, the nine was in reach of the eight, and then the seven could follow.
        [7] The eight took the seven, and then carried it onto the nine: two more cells from one card.
        [8] The eight rode along to the jack, and met the seven there. Load a pile before you move it.
        [9] The six onto the seven would have blocked both the five and the seven. In Hard, break a chain into pairs.
        [10] The eight moved before anything covered it, and found another seven. A card that has moved is still a target.
        [11] At home the three would have helped no other card. On the four, it took a two.
        [12] The four and the three moved up, and the two followed. You can bring a target to the next card.
        [13] The three could play in only one of the five. The more cells you keep open, the likelier one suits the next card.
        [14] All four tens were in view, so no card to come can go onto a jack. Keep open the cells that suit the unseen ranks.
        [15] The ace went home for free and uncovered the two, for which the three had landed close by.
        [16] The seven emptied its cell, and then shuttled on to let the eight go. A shuttle can always be taken back.
        [17] The jack shuttled to another queen, and left its own queen to the other jack.
        [18] The seven went from one eight to the other, and so came within reach of the six.
        [19] The nine took the eight along to the other ten, where the seven could reach it.
        [20] The ten landed beside its jack, and then took the nine. Count like this at every move of a game.
    }

## The coach

advice-chance = Тренер в колоду не подглядывает. По его оценке, ваши шансы — { $chance } %.
advice-over = Партия окончена, советовать нечего.
reason-decided = { $move }: проиграть уже нельзя.
reason-any-order = { $move }: порядок ходов здесь не важен.
reason-only-move = { $move }: других ходов нет.
reason-next-goes-home = { $move }: придёт { $next }, и эту карту можно будет снять.
reason-next-builds = { $move }: придёт { $next } и сможет лечь на { $onto }.
reason-next-takes = { $move }: придёт { $next }, и туда можно будет положить { $card }.
reason-frees = { $move }: после этого можно снять { $card }.
reason-prepares = { $move }: после этого можно положить { $card } на { $onto }.
reason-before = { $move }: сначала это, а потом { $then }.
reason-fits = { $move }: из { $unseen } закрытых карт ход в этой ячейке дадут { $fitting }.
reason-leaves =
    { $cells ->
        [one] { $move }: потом можно освободить ещё { $cells } ячейку.
        [few] { $move }: потом можно освободить ещё { $cells } ячейки.
       *[many] { $move }: потом можно освободить ещё { $cells } ячеек.
    }
reason-one-more-home = { $move }: на фундаменте станет на карту больше.
reason-new-card = { $move }: в игру войдёт новая карта.
reason-spare = { $move }: соседние карты на эту всё равно не положить.
reason-hold-back = { $move }: придержите { $card }, чтобы потом забрать карту из сброса.
reason-lifts = { $move }: { $card } уйдёт из сброса.
reason-digs = { $move }: так вы доберётесь до { $card } в сбросе, а эту карту можно снять.
reason-from-waste = { $move }: карта уйдёт из сброса и не займёт ячейку.
verdict-flawless = Безупречно: ни ошибок, ни неточностей.
verdict-sound = Хорошая игра, без ошибок.
verdict-recovered = На { $number }-м ходу была ошибка, но всё обошлось.
verdict-unlucky = Вы играли хорошо, просто не легла карта.
verdict-frittered = Грубых ошибок не было, но шансы растрачены по мелочам.
verdict-costly = Дороже всего обошёлся { $number }-й ход.
verdict-unfinished = Партия не доиграна.
verdict-no-choices = Здесь ошибиться нельзя: всё решает расклад.
mark-mistake = Ошибка
mark-slip = Неточность
mark-good-luck = Повезло
mark-bad-luck = Не повезло
analysis-marks = Ошибок: { $mistakes }. Неточностей: { $slips }.
analysis-undos = Отмен: { $undos }. Отменённые ходы не разбираются.
analysis-move = Ход { $number }: { $move }.
analysis-marked = Ход { $number }. { $mark }
analysis-cost = Ваш ход — { $move }. Шансы упали с { $before } до { $after } %.
analysis-better = Лучший ход — { $advice }
analysis-good-luck = Повезло: открылась карта { $card }, и шансы выросли с { $before } до { $after } %.
analysis-bad-luck = Не повезло: открылась карта { $card }, и шансы упали с { $before } до { $after } %.
analysis-try = Сыграть отсюда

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
reason-one-more-home = { $move }: на фундаменте станет на карту больше.
reason-new-card = { $move }: в игру войдёт новая карта.
reason-spare = { $move }: соседние карты на эту всё равно не положить.
reason-hold-back = { $move }: придержите { $card }, чтобы потом забрать карту из сброса.
reason-lifts = { $move }: { $card } уйдёт из сброса.
reason-digs = { $move }: так вы приближаетесь к { $card } в сбросе, чтобы снять эту карту.
reason-from-waste = { $move }: карта уйдёт из сброса и не займёт ячейку.
hand-count = Запас ходов: { $count }.
hand-or-more = Запас ходов: { $count } или больше.
hand-line = По порядку: { $moves }.
verdict-flawless = Безупречно: ни ошибок, ни неточностей.
verdict-sound = Хорошая игра, без ошибок.
verdict-recovered = На { $number }-м ходу была ошибка, но всё обошлось.
verdict-unlucky = Вы играли хорошо, просто не легла карта.
verdict-frittered = Решающей ошибки не было: шансы растрачены понемногу.
verdict-costly = Решающим стал { $number }-й ход: после него партия уже не выправилась.
verdict-unfinished = Партия не доиграна.
verdict-no-choices = Здесь ошибиться нельзя: всё решает расклад.
verdict-won = Пасьянс сложился, ошибок не было.
verdict-bad-luck = В конце концов всё решило невезение. Худшая карта открылась на { $number }-м ходу.
verdict-long-odds = Карта не шла: шансов было мало.
mark-mistake = Ошибка
mark-slip = Неточность
mark-good-luck = Повезло
mark-bad-luck = Не повезло
analysis-marks = Ошибок: { $mistakes }. Неточностей: { $slips }.
analysis-undos = Отмен: { $undos }. Отменённые ходы не разбираются.
analysis-move = Ход { $number }: { $move }.
analysis-marked = Ход { $number }. { $mark }
analysis-cost = Ваш ход — { $move }. Шансы упали с { $before } до { $after } %.
analysis-better = Лучший ход — { $move }.
analysis-good-luck = Повезло: на { $number }-м ходу открылась карта { $card }, и шансы выросли с { $before } до { $after } %.
analysis-bad-luck = Не повезло: на { $number }-м ходу открылась карта { $card }, и шансы упали с { $before } до { $after } %.
analysis-try = Сыграть отсюда

## Why a move is marked

why-in-hand =
    Если начать с хода { $played }, { $yours ->
        [0] не освободить ни одной ячейки
        [one] можно освободить { $yours } ячейку
        [few] можно освободить { $yours } ячейки
       *[many] можно освободить { $yours } ячеек
    }, а если с хода { $best } — { $better ->
        [10] не меньше 10
       *[other] { $better }
    }.
why-same-hand = По запасу ходов их не различить.
why-open-cells =
    После хода { $played } { $yours ->
        [0] нет ячеек, которые освобождаются
        [one] есть { $yours } ячейка, которая освобождается
        [few] есть { $yours } ячейки, которые освобождаются
       *[many] есть { $yours } ячеек, которые освобождаются
    } в один ход, а после хода { $best } — { $better }: больше выбор, куда положить следующую карту.
why-fit-the-hole = Закрытых карт — { $unseen }. В ячейке, которую освобождает ход { $played }, сыграют { $yours } из них, а после хода { $best } — { $better }.
why-helpful = Закрытых карт — { $unseen }. Тех, что увеличили бы запас ходов, открывшись следующими, при ходе { $played } — { $yours }, а при ходе { $best } — { $better }.
why-ranks = После хода { $played } разных достоинств среди верхних карт — { $yours }, а после хода { $best } — { $better }: больше выбор, на что класть.
why-held-back =
    После хода { $played } в сетке { $yours ->
        [0] не остаётся карт, которые
        [one] остаётся { $yours } карта, которую
        [few] остаются { $yours } карты, которые
       *[many] остаётся { $yours } карт, которые
    } можно снять, а после хода { $best } — { $better }. Каждая такая карта потом вытянет одну из сброса.
why-dug-out = Если начать с хода { $played }, из нынешних карт сброса наверняка удастся достать { $yours }, а если с хода { $best } — { $better }.
why-depth =
    В сбросе нет карты нужнее, чем { $card }. После хода { $played } она { $yours }-я сверху, а после хода { $best } — { $better ->
        [0] уже не в сбросе
        [1] верхняя
       *[other] { $better }-я
    }.
why-judgement = Простым подсчётом не показать, чем ход { $best } лучше хода { $played }: это оценка тренера.

## The answer to a try at a better move

attempt-best = Верно: { $move }. Тренер сыграл бы так же.
attempt-right = Верно: { $move } — хороший ход. Тренер выбрал бы { $best }.
attempt-shuttle = Ход { $move } ничего не портит, но и ячейку не освобождает. Продолжайте отсюда.
attempt-short =
    Нет. Если начать с хода { $move }, { $yours ->
        [0] не освободить ни одной ячейки
        [one] освободится { $yours } ячейка
        [few] освободятся { $yours } ячейки
       *[many] освободится { $yours } ячеек
    }, а можно освободить { $better }. Попробуйте ещё.
attempt-wrong = Нет, ход { $move } отнимает слишком много шансов. Попробуйте ещё.

## The table

stock = Колода
waste = Сброс
next-card = Далее
figure-moves = Ходы
figure-move = Ход
figure-time = Время
key-space = Пробел
tag-daily = за { $day }
tag-late = с опозданием
tag-practice = тренировка
tag-undos = с отменами
figure-chance = Шансы
percent = { $percent } %
too-small = Ковру тесно: нужно 40×16. Выход: Ctrl+C.
count-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
count-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
move-home = { $card } на фундамент
move-build = { $card } на { $onto }
move-draw = «Открыть карту»
outlook-winnable = Ещё можно выиграть
outlook-lost = Выиграть уже нельзя
outlook-unknown = Исход неизвестен
searching = Думаю…

## Tools

tool-undo = Отмена
tip-undo = Отменить ход
tool-redo = Повтор
tip-redo = Повторить отменённый ход
tool-restart = Сначала
tip-restart = Начать расклад сначала
tool-advice = Совет
tip-advice = Совет тренера: он видит то же, что и вы
tool-hint = Подсказка
tip-hint = Подсказка: она подглядывает в колоду
tool-rewind = Откат
tip-rewind = Вернуться туда, где ещё можно выиграть
tool-analyse = Разбор
tip-analyse = Разбор партии: где ошибка, а где не повезло
tool-new = Новая
tip-new = Новая партия
tool-harder = Труднее
tip-harder = После победы: уровень или игра потруднее
tool-copy = Копировать
tip-copy = Скопировать результат для друга
tool-sound = Звук
tip-sound = Включить или выключить звук
tool-menu = Меню
tool-help = Справка
tip-help = Справка и правила
tool-full-screen = Экран
tip-full-screen = Во весь экран
tool-first = Начало
tool-previous = Назад
tool-next = Вперёд
tool-last = Конец
tool-next-mistake = Ошибка
tip-next-mistake = К следующей неточности или ошибке
tool-watch = Смотреть
tip-watch = Показать партию ход за ходом или остановить
tool-close = Закрыть

## Choosing a move

foundation-needs = Этот фундамент ждёт { $card }.
waste-is-empty = Сброс пуст.
waste-depth =
    { $count ->
        [1] Над { $card } в сбросе одна карта: уйдёт она — откроется эта.
        [one] Над { $card } в сбросе { $count } карта: сначала должны уйти они.
        [few] Над { $card } в сбросе { $count } карты: сначала должны уйти они.
       *[many] Над { $card } в сбросе { $count } карт: сначала должны уйти они.
    }
stock-next = { $card } ляжет в первую же освободившуюся ячейку, а до тех пор не ходит.
cell-is-empty = Эта ячейка пуста, и класть в неё нельзя.
choose-place = Выберите место: { $moves }.
list-separator = {", "}
press-again = Нажмите ещё раз, чтобы снять { $card } на фундамент.
no-neighbour = Соседние карты тоже не подходят.
how-to-quit = Выход — Ctrl+Q.
sound-on = Звук включён.
sound-off = Звук выключен.
restarted = Расклад начат сначала. Отмена вернёт партию.

## Refusals

nothing-to-undo = Отменять нечего: ходов ещё нет.
nothing-to-redo = Повторять нечего: отменённых ходов нет.
not-decided = Доиграть можно, только когда в колоде и сбросе нет карт.
already-won = Пасьянс уже сложился.
too-many-moves = В партии не может быть больше { $limit } ходов. Отмените часть или начните сначала.
still-dealing = Секунду: карты ещё сдаются.
no-memory = Не хватает памяти, чтобы найти расклад этого дня.
not-a-history = Это не файл истории «Ковра».
newer-history = Эта история записана более новой версией.
cannot-merge = Не удаётся дополнить историю: { $cause }.
in-stock = { $card } ещё в колоде.
already-home = { $card } уже на фундаменте, вернуть можно только отменой.
covered = { $card } лежит под { $top }: сначала уберите верхнюю карту.
not-next = Перед { $card } на фундамент нужно снять { $before }.
far-from-next = Перед { $card } на фундамент нужно снять { $before }, а сейчас очередь { $next }.
no-building = В этой игре карты снимают только на фундамент, друг на друга их не кладут.
not-neighbours = { $card } и { $onto } не соседи: класть можно только вверх, вниз, влево или вправо.
wrong-rank = { $card } можно положить только на следующую по старшинству карту ({ $rank }), а не на { $onto }.
king-stays = { $card } — король, его не кладут на другие карты.
no-waste = В этой игре нет сброса: колода сама заполняет пустые ячейки.
stock-is-empty = Колода кончилась, а второго прохода нет.

## The solver

hint = Подсказка (подсмотрено в колоде): { $move }.
hint-lost = Отсюда уже не выиграть. Откат вернёт туда, где ещё можно.
solver-unknown = Не знаю: просчитать эту позицию до конца не удалось.
review-lost-by = Партия проиграна на { $number }-м ходу ({ $played }). Надо было сыграть иначе: { $better }. Впрочем, легко говорить, когда видишь колоду.
review-winnable = Ничего не потеряно: выиграть ещё можно.
review-never = Вы не виноваты: этот расклад не сходится, и поражением он не считается.
rewound = Позиция перед { $number }-м ходом ({ $move }). Отсюда можно выиграть.
unwinnable = Этот расклад не сходится. Если бросить его, поражения не будет.

## The end of a game

give-up-title = Бросить эту партию?
give-up-loss = Если расклад сходился, это поражение.
give-up-layout = Свои расклады в статистику не идут.
give-up-yes = Бросить
give-up-no = Играть дальше
decided = Проиграть уже нельзя.
finish = Доиграть
won = Пасьянс сложился
won-in =
    { $count ->
        [one] { $time }, { $count } ход.
        [few] { $time }, { $count } хода.
       *[many] { $time }, { $count } ходов.
    }
won-at = Уровень: { $level }.
best-first = Это ваш первый рекорд. Попробуйте его побить.
best-beaten = Новый рекорд! Прежний — { $best }.
best-and-median = Ваш рекорд — { $best }, обычное время — { $median }.
median-only = Ваше обычное время — { $median }.
untimed-hints = В рекорды не идёт: были подсказки или советы.
untimed-refusals = В рекорды не идёт: больше трёх промахов.
untimed-layout = В рекорды не идёт: это свой расклад.
untimed-practice = Тренировка: статистика не изменилась.
untimed-replayed = Эта партия засчитана при первой победе.
hints-used = Подсказок: { $hints }.
undos-used = Отмен: { $undos }.
try-game = Дальше: { $game }
try-level = Уровень выше: { $level }
dead-end = Тупик
dead-end-why = Дальше хода нет
dead-end-builds = Ходы вроде «{ $move }» лишь гоняют карты по стопкам: как ни перекладывай, ни ячейка не освободится, ни карта не снимется.
got-so-far = Снято карт: { $home } из 52, в колоде осталось { $stock }.
copied = Скопировано, можно отправить другу.
copied-maybe = Результат в буфере обмена, если терминал это разрешает.
not-copied = Скопировать результат не удалось.
peek-hint = Подглядеть ход
peek-rewind = Подглядеть и откатить

## Lessons

lesson-home = Снимайте карты на четыре фундамента, от туза до короля. Пустую ячейку заполнит колода.
lesson-home-now = { $card } можно снять: нажмите на карту. Фундаменты собирают от туза до короля.
lesson-build = Карту можно положить на соседнюю, если та на одну старше. Масть не важна.
lesson-build-now = { $card } можно положить на { $onto }: эта карта рядом и на одну старше. Нажмите на первую, потом на вторую.
lesson-run = Карту переносят вместе со всеми, что лежат на ней.
lesson-run-now = { $card } можно перенести на { $onto } вместе со всеми картами сверху.
lesson-preview = Следующая карта колоды видна. Освободите ячейку там, где она пригодится.
lesson-preview-now = В освободившуюся ячейку ляжет { $card }. Выберите место, откуда у этой карты будет ход.
lesson-hold-back = Карту не обязательно снимать сразу: позже на её место уйдёт карта из сброса.
lesson-hold-back-now = { $card } можно снять, но не спешите. Откройте карту: на это место потом уйдёт помеха из сброса.
lesson-hide = Понятно
lessons-again = Снова объяснять правила за столом

### Every sentence of Carpet, in Russian. en.ftl explains the messages.

## The language

language-name = Русский
# «т» lies on the key of n.
letters-yes = д
letters-no = нт
decimal-mark = ,
rank-ace = Т
rank-jack = В
rank-queen = Д
rank-king = К

## The games

program = Ковёр
game-carpet = Ковёр
game-complex = Сложный ковёр
game-hard = Трудный ковёр
game-classic = Классический ковёр
game-aces = Ковёр с тузами
game-pure = Ковёр без отбора
short-complex = Сложный
short-hard = Трудный
short-classic = Классический
short-aces = С тузами
short-pure = Без отбора
level-easy = лёгкий
level-normal = средний
level-tough = высокий
blurb-carpet = Ищите карты. Сходится любой расклад.
blurb-complex = Кладите карты на соседние, можно стопками.
blurb-hard = Кладите карты на соседние, но по одной.
blurb-classic = Один проход по колоде, со сбросом.
blurb-aces = Классический, но тузы уже на фундаментах.
blurb-pure = Как лягут карты: сходится очень редко.
intro-carpet = Любой расклад сходится, ошибиться нельзя.
intro-hard = Из стопки можно брать только верхнюю карту.
intro-classic = Колоду открывают в сброс, проход один. В пустую ячейку сначала идёт карта из сброса.
intro-aces = Тузы уже сняты. Колоду открывают в сброс, проход один.
intro-pure = Здесь расклады не отбираются, и сходится примерно один из 600. Тупики — обычное дело.
own-layout = свой расклад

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

## The daily deal

daily-aside = Вас ждёт расклад дня
daily-waits = ещё не сыгран
daily-begun = начат
daily-won = сложился
daily-won-late = сложился позже
daily-of = Расклад за { $day }
daily-late-note = Пропущенный день получит пометку «с опозданием» и серию не восстановит.
daily-run =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
daily-run-kept =
    { $count ->
        [1] Расклад дня сложен: серия началась.
        [one] Расклад дня сложен: { $count } день подряд.
        [few] Расклад дня сложен: { $count } дня подряд.
       *[many] Расклад дня сложен: { $count } дней подряд.
    }
daily-month = Месяц
daily-month-name =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
daily-weekdays = Пн Вт Ср Чт Пт Сб Вс
day-to-come = День { $day } ещё не настал.
practice-note = Это тренировка: расклад уже учтён в статистике.

## A result for a friend

share-deal = { $game }, { $deal }
share-daily = { $game }, расклад за { $day }
share-won = Сложился за { $time }, { $moves }.
share-dead-end = Тупик: { $time }, { $moves }, снято карт { $home } из 52.
share-playing = Партия идёт: { $time }, { $moves }, снято карт { $home } из 52.
share-unaided = Без подсказок и отмен.
share-invitation = Попробуйте и вы: { $how }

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
got-so-far = Снято карт: { $home } из 52, в колоде осталось { $stock }.
copied = Скопировано, можно отправить другу:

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

## Pages

back = Назад
choose = Выбрать
scroll = Листать
on = вкл
off = выкл
menu-continue = Продолжить
menu-daily = Расклад дня
menu-more = Другие игры
menu-deal = Расклад по номеру
menu-gallery = Галерея
menu-statistics = Статистика
menu-history = История
menu-settings = Настройки
menu-quit = Выход
menu-waiting = Есть начатая партия: { $moves }.
menu-waiting-at = Есть начатая партия: { $level } уровень, { $moves }.
form-game = Игра
form-prompt = Введите номер или название расклада целиком, например hard:2.
form-deal = Сдать

## Settings

settings-play = Игра
settings-look = Вид
setting-deals = Новые расклады
deals-fair = честные
deals-fair-means = Их можно сложить хорошей игрой, не подглядывая. Уровень выбираете вы.
deals-winnable = все, что сходятся
deals-winnable-means = Сложить можно любой, но некоторые — только если повезёт.
deals-any = любые
deals-any-means = Некоторые расклады не сходятся вовсе.
setting-level = Уровень
setting-preview = Открытых карт в колоде
setting-preview-means = В Сложном и Трудном, со следующей партии. По традиции — 0.
setting-language = Язык
language-auto = как в системе
setting-theme = Тема
theme-auto = авто
theme-dark = тёмная
theme-light = светлая
setting-keyboard = Клавиатура
switch-outlook = Показывать, можно ли выиграть
switch-mark-movable = Отмечать карты, у которых есть ход
switch-auto-finish = Доигрывать, когда исход ясен
switch-four-colours = Четырёхцветная колода
switch-high-contrast = Высокая контрастность
switch-clock = Показывать часы
switch-key-caps = Показывать клавиши ячеек
switch-reduced-motion = Меньше анимации
switch-sound = Звук

## Statistics and history

stats-played = Сыграно (выиграно или брошено)
stats-won = Выиграно
stats-won-share = { $won } ({ $percent } %)
stats-unaided = Выиграно без подсказок и отмен
stats-streak = Побед подряд сейчас
stats-best-streak = Побед подряд, рекорд
stats-best-time = Рекорд (без подсказок, до 3 промахов)
stats-median = Обычное время победы (медиана)
stats-daily-run = Серия раскладов дня
stats-recent = Последние партии
stats-recent-legend = Столбик — победа: чем дольше партия, тем он выше; × — поражение.
stats-recent-line = Последние (столбик — время, × — поражение)
stats-left-out = Тренировки, свои расклады и расклады, которые не сходятся, не учитываются.
stats-all-games = все игры
stats-all-levels = все уровни
stats-mistakes = Ошибки
stats-mistakes-legend = Столбики — последние партии без отмен; полная высота — { $most }.
trend-falling = Ошибок становится меньше.
trend-level = Ошибок не больше и не меньше, чем раньше.
trend-rising = В последнее время ошибок стало больше.
trend-unknown = Ещё несколько партий без отмен — и будет видно, становится ли ошибок меньше.
overview-played = Партий
overview-won = Побед
overview-best = Рекорд
stats-reset = Начать заново
reset-question = Начать статистику заново? Все числа обнулятся, но партии останутся в истории и в галерее.
reset-no = Оставить как есть
reset-yes = Начать заново
reset-done = Статистика начата заново. История сохранена.
gallery-empty = За каждую победу ткётся ковёр. Здесь будут висеть ваши.
gallery-all =
    { $count ->
        [one] { $count } ковёр
        [few] { $count } ковра
       *[many] { $count } ковров
    }
gallery-count = Ковры { $first }–{ $last } из { $count }
game-analyse = Разбор
game-watch = Смотреть
game-again = Сыграть снова
game-save = Сохранить PNG
history-gone = Не удалось прочитать ходы этой партии из истории.
history-export = Сохранить историю в файл
history-merge = Добавить партии из файла истории
history-merged = В историю добавлено партий: { $count }.
bad-history-lines = Не удалось прочитать строк истории: { $count }.
history-empty = Здесь появятся выигранные и брошенные партии.
history-later = Более поздние
history-earlier = Более ранние
outcome-won = победа
outcome-lost = брошена
outcome-void = не сходится

## Help

help-goal = Разберите сетку на четыре фундамента, каждый — от туза до короля в одной масти. Опустевшая ячейка сразу заполняется. Пасьянс сложился, когда сняты все 52 карты.
help-runs = Карту можно положить на верхнюю карту ячейки сверху, снизу, слева или справа, если та на одну старше. Масть не важна. Из стопки можно взять любую карту вместе с теми, что лежат на ней.
help-top-card = Карту можно положить на верхнюю карту ячейки сверху, снизу, слева или справа, если та на одну старше. Масть не важна. Из стопки можно взять только верхнюю карту.
help-preview = Следующая карта колоды видна: она ляжет в первую же пустую ячейку. В настройках можно открыть три карты или ни одной; по традиции колоду не открывают.
help-waste = Карты из колоды можно открывать в сброс, проход один. Верхнюю карту сброса можно снять на фундамент. Она же ложится в пустую ячейку; если сброс пуст, карту берут из колоды.
help-playing-well = Как играть лучше
help-general = Начните с тузов и двоек и следите, чтобы ни одна масть не отставала. Сняв карту, посмотрите, какая легла на её место.
help-building = Новая карта открывается, только когда пустеет ячейка, поэтому такие ходы ценнее прочих. Но до накрытой карты не добраться, пока не уйдут верхние, а иную карту стоит придержать, чтобы было на что класть.
help-holding = Пустая ячейка позволяет забрать карту из сброса. Не спешите снимать карту, пока наверху сброса не окажется та, что мешает.
help-relax = Порядок ходов здесь не важен, так что играйте спокойно.
help-good-to-know = Полезно знать
help-two-helpers = Тренер и в советах, и в разборе видит только то, что видите вы. А подсказка и откат подглядывают в колоду: они знают то, чего вы знать не могли.
help-levels = На любом уровне расклад сойдётся, если с первого хода следовать советам тренера. С другим ходом, даже хорошим, может не повезти.
help-sifting = «Ковёр» сдаёт только те расклады, что сходятся: из случайных сходится примерно один на 600. Суть игры — высматривать нужные карты. «Ковёр без отбора» сдаёт любые.
help-origin = Пасьянс назван так за свой узор и принадлежит к старинной европейской семье решётчатых раскладов. В русских сборниках он известен в трёх степенях трудности; правила Сложного и Трудного — наше прочтение.
help-moving = Как ходить
help-mouse = Щёлкните по карте или перетащите её. Двойной щелчок или правая кнопка делает очевидный ход: на фундамент, а если нельзя — на единственную подходящую карту.
help-touch = Коснитесь карты или перетащите её. Двойное касание делает очевидный ход: на фундамент, а если нельзя — на единственную подходящую карту.
help-keys = Клавиши
keys-cell = Снять карту из этой ячейки
keys-cell-building = Выбрать ячейку; затем соседнюю, чтобы положить карту, или ту же, чтобы снять
keys-space = Доиграть, когда исход ясен
keys-space-waste = Открыть карту или доиграть, когда исход ясен
keys-tab = Снять карту из сброса
keys-enter = Ячейка под курсором; его двигают стрелками
keys-escape = Отменить выбор или открыть меню
keys-quit = Выйти; партия сохранится
help-commands =
    Команды
    AS: снять туза пик; масти C, D, H, S или Т, Б, Ч, П
    7H>8C: положить одну карту на другую
    draw: открыть карту в сброс
    undo, redo: ход назад или вперёд
    goto 12: перейти к позиции после этого хода
    restart: отменить все ходы
    finish: доиграть, когда колода и сброс пусты
    advice: совет тренера, который видит то же, что и вы
    analyse: разбор партии: шансы, ошибки и везение
    hint: подсмотреть в колоду и назвать ход, ведущий к победе
    rewind: вернуться туда, где ещё можно выиграть
    review: подсмотреть в колоду и назвать проигравший ход
    play hard: продолжить или начать carpet, complex, hard, pure, classic или aces
    new, new hard, new hard:2: новая партия; начатая в той же игре считается брошенной
    daily, daily hard, daily hard 2026-12-20: расклад дня, сегодняшний или пропущенный
    share: результат, который можно отправить другу
    set level normal, set preview 3: изменить настройку
    reset-statistics: начать статистику заново; история останется
    pause, resume: остановить и пустить часы
    quit: выйти; партия сохранится

## The line modes

line-greeting = Введите карту, например AS, чтобы снять её. Пустая строка покажет стол, help — справку.
line-done = Готово.
line-dealt = Новая партия.
line-resumed = Продолжаем неоконченную партию.
line-gave-up = Прошлая партия брошена.
line-moved = { $move }.
line-drawn =
    { $count ->
        [one] В сброс ложится { $card }. В колоде { $count } карта.
        [few] В сброс ложится { $card }. В колоде { $count } карты.
       *[many] В сброс ложится { $card }. В колоде { $count } карт.
    }
line-filled-from-stock = В ряд { $row }, столбец { $column } из колоды ложится { $card }.
line-filled-from-waste = В ряд { $row }, столбец { $column } из сброса ложится { $card }.
line-waste-shows = Сверху в сбросе { $card }.
line-uncovered = Открылась карта { $card }.
line-undone-move = Отменён ход: { $move }.
line-undone-moves =
    { $count ->
        [one] Отменён { $count } ход.
        [few] Отменено { $count } хода.
       *[many] Отменено { $count } ходов.
    }
line-won = Пасьянс сложился.
line-dead-end = Тупик. Ни снять, ни открыть карту уже нельзя. Введите undo, restart, rewind, analyse или new.
line-type = Введите { $command }.
line-outlook = Прогноз: { $outlook }.
line-set = Настройка: { $setting }.
line-can-finish = Проиграть уже нельзя: finish доиграет партию.
line-heading = { $game }, { $deal }, { $moves }.
line-needs = Фундаменты ждут: { $cards }.
line-row = Ряд { $row }: { $piles }.
line-lies-on = {" на "}
line-empty = пусто
line-stock =
    { $count ->
        [one] Колода: { $count } карта.
        [few] Колода: { $count } карты.
       *[many] Колода: { $count } карт.
    }
line-next = Далее в колоде: { $cards }.
line-analysed = { $number }. { $move }, шансы { $chance } %.
line-waste = Сброс: { $pile }.
survey = { $rules }: сходится { $winnable } из { $deals }, { $share } % (95-процентный интервал от { $low } до { $high }); не сходится { $unwinnable }, без ответа { $unknown }.

## The command line

cli-usage = Запуск
cli-commands = Команды
cli-options = Параметры
cli-terminal = «Ковёр», пасьянс на пять минут, в терминале
cli-window = «Ковёр», пасьянс на пять минут, в окне
cli-rules = Игра: carpet, complex, hard, pure, classic или aces
cli-deal = Сдать расклад вида hard:2 или расклад с этим номером в игре --rules
cli-daily = Играть расклад дня: сегодняшний или за дату вида 2026-12-20
cli-deal-file = Сдать карты из файла с раскладом
cli-lang = Язык: { $codes }
cli-data-dir = Хранить партии, историю и настройки здесь (или в CARPET_DATA_DIR)
cli-no-save = Ничего не продолжать и не записывать
cli-help = Показать эту справку
cli-version = Показать версию
cli-plain = Играть построчно, например с экранным диктором
cli-json = Отвечать в JSON, для программ
cli-ascii = Буквы вместо мастей и простые рамки
cli-threads = Занять столько потоков, а не все ядра
cli-solve = Найти решение каждого расклада
cli-ids = Расклады вида hard:2
cli-survey = Сосчитать расклады, которые сходятся
cli-deals = Номера раскладов, включая первый и последний (1..10000)
cli-stats = Показать вашу статистику
cli-level = Только партии этого уровня: easy, normal или tough
cli-history = Показать прошлые партии или одну из них, с ковром и разбором
cli-number = Номер партии в списке
cli-merge = Добавить в историю партии из файла и выйти
cli-script = Сначала выполнить команды из файла, по одной в строке
cli-size = Размер окна, например 1280x800
cli-icon = Сохранить значок программы и выйти
cli-screenshot = Сохранить снимок окна и выйти

## Bad input

unknown-argument = Аргумента «{ $text }» нет; список покажет --help.
mistyped-argument = Аргумента «{ $text }» нет; может быть, { $near }?
needs-value = Для { $flag } нужно значение.
takes-no-value = У { $flag } не бывает значения.
missing-argument = Не хватает { $what }.
given-twice = Аргумент { $flag } указан дважды.
conflict = { $one } нельзя указать вместе с { $other }.
not-text = Один из аргументов — не текст в UTF-8.
not-a-language = Языка «{ $text }» нет; есть { $codes }.
not-a-range = «{ $text }» — не диапазон раскладов вида 1..10000 с границами от 1 до 4294967295.
not-threads = «{ $text }» — не число потоков от 1 до 1024.
not-a-size = «{ $text }» — не размер вида 1280x800 со сторонами от 1 до 8192.
not-a-game = В истории нет партии с номером «{ $text }»; всего партий: { $count }.
not-a-level = Уровня «{ $text }» нет; есть easy, normal, tough.
not-a-card = «{ $text }» — не карта; карты пишут так: AS, 10H, ТП, 10Ч.
not-a-rule-set = Игры «{ $text }» нет; есть { $names }.
not-a-deal = «{ $text }» — не название расклада вида hard:2.
not-a-deal-number = «{ $text }» — не номер расклада от 1 до 4294967295.
not-a-command = «{ $text }» — не команда и не карта; список команд покажет help.
not-a-setting = «{ $text }» — не настройка со значением вида clock false.
not-a-date = «{ $text }» — не дата вида 2026-12-25.
line-too-long = Строка слишком длинная: предел — 1 МиБ.
layout-empty = В раскладе нет карт.
layout-unreadable = «{ $word }» в строке { $line } — не карта.
layout-repeated = Карта { $card } в строке { $line } уже была в строке { $first }.
layout-missing = Расклад кончается в строке { $line }, но в нём не хватает карт: { $cards }.
in-file = { $path }: { $sentence }
in-line = { $path }, строка { $line }: { $sentence }
no-display = Нет дисплея, чтобы открыть окно; в терминале можно играть в carpet-tui.
no-graphics = Не удаётся нарисовать окно ({ $why }); в терминале можно играть в carpet-tui.

## Files

cannot-read = Не удаётся прочитать { $path }: { $cause }.
cannot-write = Не удаётся записать { $path }: { $cause }.
input-too-large = Не удаётся прочитать { $path }: файл больше допустимого 1 МиБ.
system-refused = Сбой в системе: { $cause }.
saved-as = Сохранено в файл { $path }.
no-home = Не удаётся сохранить: нет домашней папки. Играть это не мешает.
cannot-save = Не удаётся сохранить: { $cause } ({ $folder }). Играть это не мешает.
storage-full = Не удаётся сохранить: в браузере кончилось место. Играть это не мешает.
storage-refused = Не удаётся сохранить: браузер этого не разрешает. Играть это не мешает.
set-aside = Повреждённый файл переименован в { $name }.
newer-file = Файл { $name } записан более новой версией и оставлен как есть.
bad-setting = Не удалось понять строку { $line } в settings.toml: «{ $text }». Остальные настройки действуют.
file-too-large = Файл { $name } больше допустимых { $limit } МиБ и оставлен как есть.
save-changed = Файл { $name } изменила другая программа, поэтому эта партия сохраняется отдельно.
cause-not-found = нет такого файла или папки
cause-denied = нет доступа
cause-read-only = диск только для чтения
cause-full = на диске нет места
cause-quota = исчерпана дисковая квота
cause-too-large = файл слишком велик
cause-folder = это папка
cause-not-folder = на месте папки лежит файл
cause-exists = мешает другой файл
cause-not-ordinary = это не обычный файл
cause-damaged = файл повреждён
cause-busy = мешает другая программа
cause-other = системная ошибка ({ $kind })

## The page that holds the game in a browser

web-description = Пасьянс на пять минут
web-loading = Тасуем карты…
web-no-webgl = Для игры нужен WebGL, а в этом браузере его нет или он выключен.
web-failed = Не удалось загрузить игру. Обновите страницу.
web-field = Расклад
web-no-script = Для игры нужен JavaScript.

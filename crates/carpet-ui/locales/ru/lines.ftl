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
line-dead-end = Тупик. Ни снять, ни открыть карту уже нельзя.
line-after-dead-end = Введите undo, restart, rewind, analyse или new.
line-side-game = Это проба. Введите back, чтобы вернуться к своей партии.
line-type = Введите { $command }.
line-outlook = Прогноз: { $outlook }.
line-set = Настройка: { $setting }.
line-can-finish = Для победы хватает видимых карт: finish доиграет партию.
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
line-no-hand = Запас ходов бывает только в Сложном и Трудном.
line-face-down = рубашкой вверх
line-filled-face-down = В { $place } карта ложится рубашкой вверх.
line-knot = Перед вами узелок.
line-knot-goal = { $goal }. Уже освобождено: { $emptied }.
line-knot-failed = Попытка окончена, { $emptied } из { $goal }: больше ячеек не освободить.
line-knot-won = Узелок развязан.
line-solution = Решение, с самого начала: { $moves }.
line-before-try = Введите ход: карту, например AS, чтобы её снять, или 7H>8C, чтобы положить на соседнюю.
line-share-solving = Введите share, чтобы получить этот результат, или сыграйте ещё раз.
line-after-try = Введите undo или restart, чтобы попробовать снова, или train, чтобы взять следующий узелок. Нужна помощь — review назовёт ошибку, а solution покажет решение.
line-after-knot = Введите train — будет следующий узелок, share — результат, back — ваша партия.
survey = { $rules }: сходится { $winnable } из { $deals }, { $share } % (95-процентный интервал от { $low } до { $high }); не сходится { $unwinnable }, без ответа { $unknown }.

## The command line

cli-usage = Запуск
cli-commands = Команды
cli-options = Параметры
cli-carpet-tui = «Ковёр», пасьянс на пять минут, в терминале
cli-carpet-gfx = «Ковёр», пасьянс на пять минут, в окне
cli-rules = Игра: carpet, complex, hard, pure, classic или aces
cli-deal = Сдать расклад вида hard:2 или расклад с этим номером в игре --rules
cli-daily = Играть расклад дня: сегодняшний или за дату вида 2026-12-20
cli-knot = Развязать узелок: сегодняшний, за дату или по коду
cli-deal-file = Сдать карты из файла с раскладом
cli-preview = Открыть 0, 1 или 3 карты колоды в раскладе из --deal или --daily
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
cli-knots = Только узелки, по сложности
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
not-a-preview = «{ $text }» не годится: открыть можно 0, 1 или 3 карты колоды.
not-a-card = «{ $text }» — не карта; карты пишут так: AS, 10H, ТП, 10Ч.
not-a-rule-set = Игры «{ $text }» нет; есть { $names }.
not-a-deal = «{ $text }» — не название расклада вида hard:2.
not-a-deal-number = «{ $text }» — не номер расклада от 1 до 4294967295.
not-a-command = «{ $text }» — не команда и не карта; список команд покажет help.
not-a-setting = «{ $text }» — не настройка со значением вида clock false.
not-a-date = «{ $text }» — не дата вида 2026-12-25.
not-a-knot-id = Узелка «{ $text }» нет: проверьте, нет ли опечатки.
not-a-grade = Сложность узелка — число от 1 до 7, а не «{ $text }».
line-not-utf-8 = Эта строка не в кодировке UTF-8. Сохраните команды в UTF-8.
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
input-not-utf-8 = Не удаётся прочитать { $path }: это не текст в кодировке UTF-8. Сохраните файл в UTF-8.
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
cause-storage-full = хранилище браузера заполнено
cause-quota = исчерпана дисковая квота
cause-too-large = файл слишком велик
cause-folder = это папка
cause-not-folder = на месте папки лежит файл
cause-exists = мешает другой файл
cause-not-ordinary = это не обычный файл
cause-damaged = файл повреждён
cause-newer = файл записан более новой версией игры
cause-memory = не хватает памяти
cause-busy = мешает другая программа
cause-other = системная ошибка ({ $kind })

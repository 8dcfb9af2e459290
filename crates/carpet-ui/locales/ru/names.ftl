### Every sentence of Carpet, in Russian. The English files explain the messages.

## The language

language-name = Русский
letters-yes = д
letters-no = н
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
short-carpet = { game-carpet }
short-complex = Сложный
short-hard = Трудный
short-classic = Классический
short-aces = С тузами
short-pure = Без отбора
level-easy = Ученик
level-normal = Ткач
level-tough = Мастер
blurb-carpet = Ищите карты. Сходится всегда.
blurb-complex = Кладите карты на соседние, хоть стопкой.
blurb-hard = Кладите карты на соседние, по одной.
blurb-classic = Один проход по колоде, со сбросом.
blurb-aces = Классический, но тузы уже на фундаментах.
blurb-pure = Как лягут карты: сходится очень редко.
intro-carpet = Любой расклад сходится, ошибиться нельзя.
intro-hard = Из стопки можно брать только верхнюю карту.
intro-classic = Колоду открывают в сброс, проход один. В освободившуюся ячейку сначала идёт карта из сброса.
intro-aces = Тузы уже сняты. Колоду открывают в сброс, проход один.
intro-pure = Здесь расклады не отбираются, и сходится примерно один из 600. Тупики — обычное дело.
own-layout = свой расклад

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>adit::Text</name>
    <message>
        <source>--api-bind needs an address and a port, as in 127.0.0.1:4067</source>
        <translation>Для --api-bind нужны адрес и порт, например 127.0.0.1:4067</translation>
    </message>
    <message>
        <source>An API that other machines can reach needs --api-token or ADIT_API_TOKEN</source>
        <translation>Для API, доступного с других компьютеров, нужен --api-token или ADIT_API_TOKEN</translation>
    </message>
    <message>
        <source>The API cannot listen on port %1, which may be in use. Mining goes on without it.</source>
        <translation>API не может открыть порт %1: возможно, он занят. Майнинг продолжается без API.</translation>
    </message>
    <message>
        <source>The API listens on %1, port %2</source>
        <translation>API доступен на %1, порт %2</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1: требуется %2</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Прервано</translation>
    </message>
    <message>
        <source>the header</source>
        <translation>заголовок</translation>
    </message>
    <message>
        <source>expected a header of 8 to 1024 bytes in hex, a space, and a nonce in decimal</source>
        <translation>ожидается заголовок от 8 до 1024 байт в hex, пробел и десятичный nonce</translation>
    </message>
    <message>
        <source>there are more than %1 headers</source>
        <translation>заголовков больше, чем %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>The devices disagree</source>
        <translation>Результаты устройств не совпадают</translation>
    </message>
    <message>
        <source>solve needs a block file</source>
        <translation>Для solve нужен файл блоков</translation>
    </message>
    <message>
        <source>The output would replace the block file</source>
        <translation>Вывод перезаписал бы файл блоков</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удаётся записать %1: %2</translation>
    </message>
    <message>
        <source>Adit starts itself afresh, to get the GPU back</source>
        <translation>Adit перезапускается, чтобы восстановить работу GPU</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, and Adit needs 7.5 or newer.</source>
        <translation>У %1 compute capability %2, а Adit требует 7.5 или выше.</translation>
    </message>
    <message>
        <source>compute %1, %2 SMs, driver %3, %4</source>
        <translation>compute %1, %2 SM, драйвер %3, %4</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>Драйвер NVIDIA не установлен.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it lacks %1. Install version 525 or newer.</source>
        <translation>Драйвер NVIDIA устарел: в нём нет %1. Установите версию 525 или новее.</translation>
    </message>
    <message>
        <source>CUDA error %1 in %2: %3.</source>
        <translation>Ошибка CUDA %1 в %2: %3.</translation>
    </message>
    <message>
        <source>embedded PTX</source>
        <translation>встроенный PTX</translation>
    </message>
    <message>
        <source>No NVRTC was found that suits the driver, which runs CUDA %1.%2 or older.</source>
        <translation>Не найден NVRTC, подходящий к драйверу, который поддерживает CUDA не новее %1.%2.</translation>
    </message>
    <message>
        <source>Install the NVRTC library of CUDA %1.</source>
        <translation>Установите библиотеку NVRTC из CUDA %1.</translation>
    </message>
    <message>
        <source>One Argon2id lane needs %1 of VRAM, and the budget is %2.</source>
        <translation>Одной дорожке Argon2id нужно %1 VRAM, а доступно %2.</translation>
    </message>
    <message>
        <source>Raise the VRAM limit.</source>
        <translation>Увеличьте лимит VRAM.</translation>
    </message>
    <message>
        <source>Close other programs that use the card.</source>
        <translation>Закройте другие программы, использующие карту.</translation>
    </message>
    <message>
        <source>This copy of Adit was built without CUDA.</source>
        <translation>Эта копия Adit собрана без CUDA.</translation>
    </message>
    <message>
        <source>NVRTC %1 could not compile the kernel (%2): %3</source>
        <translation>NVRTC %1 не смог скомпилировать ядро (%2): %3</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;, which is not a hex digit</source>
        <translation>%1: «%2» не является hex-цифрой</translation>
    </message>
    <message>
        <source>%1 needs %2 hex digits, but has %3</source>
        <translation>%1: число hex-цифр должно быть %2, а не %3</translation>
    </message>
    <message>
        <source>%1 has an odd number of hex digits</source>
        <translation>%1: нечётное число hex-цифр</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удаётся прочитать %1: %2</translation>
    </message>
    <message>
        <source>%1 is larger than %2</source>
        <translation>Размер %1 превышает %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>ожидается объект JSON</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1: требуется целое число от %2 до %3, а не «%4»</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1: требуется число от %2 до %3, а не «%4»</translation>
    </message>
    <message>
        <source>A quote is opened and never closed</source>
        <translation>Кавычка открыта, но не закрыта</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 ч %2 мин</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Хешрейт</translation>
    </message>
    <message>
        <source>%1 ± %2, the median of %3 rounds</source>
        <translation>%1 ± %2, медиана (раундов: %3)</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Простой</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Дорожки</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мощность</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Обмен с памятью</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Регистры</translation>
    </message>
    <message>
        <source>%1 a thread, occupancy %2</source>
        <translation>%1 на поток, занятость %2</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Относительно эталона</translation>
    </message>
    <message>
        <source>%1, a real difference</source>
        <translation>%1, значимая разница</translation>
    </message>
    <message>
        <source>%1, which may be noise</source>
        <translation>%1, возможно, погрешность</translation>
    </message>
    <message>
        <source>it has no run of this algorithm, device and kind</source>
        <translation>в нём нет замера для этого алгоритма, устройства и типа</translation>
    </message>
    <message>
        <source>%1 is not a saved benchmark</source>
        <translation>%1 не является сохранённым бенчмарком</translation>
    </message>
    <message>
        <source>%1 threads, %2</source>
        <translation>потоков: %1, %2</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;; this machine has: %2. %3</source>
        <translation>Устройства «%1» нет; на этом компьютере есть: %2. %3</translation>
    </message>
    <message>
        <source>It failed its known-answer test. If it is overclocked, return it to its stock clocks.</source>
        <translation>Устройство не прошло самопроверку. Если оно разогнано, верните штатные частоты.</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>неизвестный ключ «%1»</translation>
    </message>
    <message>
        <source>It has not responded for %1</source>
        <translation>Устройство не отвечает уже %1</translation>
    </message>
    <message>
        <source>It returns wrong hashes, and has been taken out. Lower any overclock, and check its cooling and power.</source>
        <translation>Устройство выдаёт неверные хеши и отключено. Снизьте разгон, если он есть, и проверьте охлаждение и питание.</translation>
    </message>
    <message>
        <source>It reached %1 °C, and rests until it is down to %2 °C</source>
        <translation>Устройство нагрелось до %1 °C и ждёт остывания до %2 °C</translation>
    </message>
    <message>
        <source>Mining %1 on Practice, which earns nothing</source>
        <translation>Майнинг %1 на пуле «Тренировка», без дохода</translation>
    </message>
    <message>
        <source>Mining %1 on %2</source>
        <translation>Майнинг %1 на %2</translation>
    </message>
    <message>
        <source>%1 Adit mines on the CPU.</source>
        <translation>%1 Adit майнит на CPU.</translation>
    </message>
    <message>
        <source>Found a block: %1</source>
        <translation>Найден блок: %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>Mining stopped. %1</source>
        <translation>Майнинг остановлен. %1</translation>
    </message>
    <message>
        <source>The chain&apos;s jobs are for %1, so Adit mines that</source>
        <translation>Задания сети рассчитаны на %1, поэтому Adit майнит его</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Paused outside the timetable</source>
        <translation>Пауза по расписанию</translation>
    </message>
    <message>
        <source>Paused on battery power</source>
        <translation>Пауза: питание от батареи</translation>
    </message>
    <message>
        <source>Paused while the computer is in use</source>
        <translation>Пауза: компьютер занят</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Возобновлено</translation>
    </message>
    <message>
        <source>No device is left. %1</source>
        <translation>Рабочих устройств не осталось. %1</translation>
    </message>
    <message>
        <source>Share %1 (%2 so far)</source>
        <translation>Шара: %1 (всего %2)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выключено</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>запуск</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>майнинг</translation>
    </message>
    <message>
        <source>waiting for work</source>
        <translation>ждёт задания</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>остывает</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>восстановление</translation>
    </message>
    <message>
        <source>not responding</source>
        <translation>не отвечает</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>сбой</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Подключение к %1</translation>
    </message>
    <message>
        <source>Connected to the backup %1</source>
        <translation>Подключено к резервному пулу %1</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Подключено к %1</translation>
    </message>
    <message>
        <source>No work from %1: %2</source>
        <translation>Нет заданий от %1: %2</translation>
    </message>
    <message>
        <source>(next try in %1)</source>
        <translation>(повтор через %1)</translation>
    </message>
    <message>
        <source>The difficulty is too low for this rate, so only the best shares are sent. Raise it at the pool, or it will credit too little.</source>
        <translation>Сложность слишком мала для такого хешрейта, поэтому отправляются только лучшие шары. Повысьте её на пуле, иначе он засчитает слишком мало.</translation>
    </message>
    <message>
        <source>%1 keeps its old settings. %2</source>
        <translation>%1 сохраняет прежние настройки. %2</translation>
    </message>
    <message>
        <source>Argon2id needs %1 of RAM for each hash on the CPU, and only %2 can be spared</source>
        <translation>На CPU для каждого хеша Argon2id нужно %1 ОЗУ, а доступно лишь %2</translation>
    </message>
    <message>
        <source>the job is for Qubitcoin&apos;s task %1, and Adit mines only task 0, qhash</source>
        <translation>задание относится к задаче Qubitcoin %1, а Adit майнит только задачу 0, qhash</translation>
    </message>
    <message>
        <source>Unknown algorithm &quot;%1&quot;; choose one of %2</source>
        <translation>Неизвестный алгоритм «%1»; выберите один из: %2</translation>
    </message>
    <message>
        <source>the bits %1 stand for no valid target</source>
        <translation>значение bits %1 не задаёт допустимую цель</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Возможно, имелось в виду %1?</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Неизвестный параметр %1.</translation>
    </message>
    <message>
        <source>That is too long to be a command line</source>
        <translation>Слишком длинный текст для командной строки</translation>
    </message>
    <message>
        <source>In Adit, -p is the password; give the pool with -o</source>
        <translation>В Adit -p — это пароль; пул задаётся через -o</translation>
    </message>
    <message>
        <source>Give %1 once for all pools, or once for each</source>
        <translation>Укажите %1 один раз для всех пулов или по разу для каждого</translation>
    </message>
    <message>
        <source>In Adit, -w is the worker&apos;s name; give the wallet with -u</source>
        <translation>В Adit -w — это имя воркера; кошелёк задаётся через -u</translation>
    </message>
    <message>
        <source>-d needs a list of devices, such as cpu,0,1</source>
        <translation>Для -d нужен список устройств, например cpu,0,1</translation>
    </message>
    <message>
        <source>At most %1 pools can be listed</source>
        <translation>Пулов может быть не больше %1</translation>
    </message>
    <message>
        <source>Practice earns nothing, so it cannot be listed beside a pool</source>
        <translation>«Тренировка» не приносит дохода, поэтому её нельзя указать вместе с пулом</translation>
    </message>
    <message>
        <source>Every device is switched off in the settings</source>
        <translation>В настройках выключены все устройства</translation>
    </message>
    <message>
        <source>The temperature to resume at must be below the one to pause at</source>
        <translation>Температура возобновления должна быть ниже температуры паузы</translation>
    </message>
    <message>
        <source>There is no profile named &quot;%1&quot;</source>
        <translation>Профиля «%1» нет</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 указано дважды</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>одно значение</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>it is from a newer version of Adit (format %1)</source>
        <translation>файл создан более новой версией Adit (формат %1)</translation>
    </message>
    <message>
        <source>it has more than %1 profiles</source>
        <translation>профилей в файле больше, чем %1</translation>
    </message>
    <message>
        <source>The last good settings are in use.</source>
        <translation>Используются последние исправные настройки.</translation>
    </message>
    <message>
        <source>The default settings are in use.</source>
        <translation>Используются настройки по умолчанию.</translation>
    </message>
    <message>
        <source>A copy is kept as %1</source>
        <translation>Копия сохранена как %1</translation>
    </message>
    <message>
        <source>Settings were not saved. %1</source>
        <translation>Настройки не сохранены. %1</translation>
    </message>
    <message>
        <source>A timetable looks like &quot;mon-fri 22-7, sat-sun 0-24&quot;; &quot;%1&quot; does not</source>
        <translation>Расписание задаётся в виде «mon-fri 22-7, sat-sun 0-24»; «%1» не подходит</translation>
    </message>
    <message>
        <source>It returned a wrong hash. Lower any overclock, and try again.</source>
        <translation>Устройство выдало неверный хеш. Снизьте разгон, если он есть, и повторите.</translation>
    </message>
    <message>
        <source>The address is too long</source>
        <translation>Адрес слишком длинный</translation>
    </message>
    <message>
        <source>An address cannot contain &quot;%1&quot;</source>
        <translation>Адрес не может содержать «%1»</translation>
    </message>
    <message>
        <source>the line is longer than %1 characters</source>
        <translation>символов в строке больше, чем %1</translation>
    </message>
    <message>
        <source>the file ends where %1 should be</source>
        <translation>файл закончился там, где ожидается %1</translation>
    </message>
    <message>
        <source>the version</source>
        <translation>версия</translation>
    </message>
    <message>
        <source>the previous hash</source>
        <translation>предыдущий хеш</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>время</translation>
    </message>
    <message>
        <source>the bits</source>
        <translation>поле bits</translation>
    </message>
    <message>
        <source>the number of transactions</source>
        <translation>число транзакций</translation>
    </message>
    <message>
        <source>a transaction id</source>
        <translation>ID транзакции</translation>
    </message>
    <message>
        <source>the number of blocks</source>
        <translation>число блоков</translation>
    </message>
    <message>
        <source>there is more than the %1 blocks that the first line announces</source>
        <translation>после блоков, заявленных в первой строке (%1), есть лишние данные</translation>
    </message>
    <message>
        <source>This is the old form of address, without a checksum; use the wallet&apos;s current one</source>
        <translation>Это адрес старого формата, без контрольной суммы; возьмите текущий адрес из кошелька</translation>
    </message>
    <message>
        <source>A Blocknet address has 92 or 93 characters and 68 bytes; this has %1 and %2</source>
        <translation>В адресе Blocknet 92 или 93 символа и 68 байт; в этом — %1 и %2</translation>
    </message>
    <message>
        <source>The address fails its checksum, so it has a typing error</source>
        <translation>Контрольная сумма адреса не сходится: в нём опечатка</translation>
    </message>
    <message>
        <source>The address holds an invalid key</source>
        <translation>Адрес содержит недопустимый ключ</translation>
    </message>
    <message>
        <source>A handle is 1 to 64 letters, digits, dots, dashes or underscores</source>
        <translation>Псевдоним — от 1 до 64 букв, цифр, точек, дефисов или подчёркиваний</translation>
    </message>
    <message>
        <source>A memo has at most %1 bytes, and no control characters</source>
        <translation>Мемо — не более %1 байт, без управляющих символов</translation>
    </message>
    <message>
        <source>%1 is missing or malformed</source>
        <translation>%1 отсутствует или имеет неверный формат</translation>
    </message>
    <message>
        <source>The node says: %1</source>
        <translation>Нода сообщает: %1</translation>
    </message>
    <message>
        <source>The node would pay %1, not your address</source>
        <translation>Нода платила бы на %1, а не на ваш адрес</translation>
    </message>
    <message>
        <source>The pool requires &quot;%1&quot;, which this version lacks</source>
        <translation>Пул требует «%1», чего нет в этой версии</translation>
    </message>
    <message>
        <source>The pool did not confirm the memo, so an exchange would not credit its payouts</source>
        <translation>Пул не подтвердил мемо, поэтому биржа не зачислила бы его выплаты</translation>
    </message>
    <message>
        <source>The pool refused the login. %1</source>
        <translation>Пул отказал во входе. %1</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>Пул сообщает: %1</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters</source>
        <translation>Символов в URL больше, чем %1</translation>
    </message>
    <message>
        <source>Unknown scheme &quot;%1&quot;; a URL looks like %2</source>
        <translation>Неизвестная схема «%1»; URL выглядит так: %2</translation>
    </message>
    <message>
        <source>A URL needs a host and a port from 1 to 65535, as in %1</source>
        <translation>В URL нужны хост и порт от 1 до 65535, например %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>A pool needs the wallet or user name that it should pay</source>
        <translation>Пулу нужен кошелёк или имя пользователя для выплат</translation>
    </message>
    <message>
        <source>A TLS fingerprint needs a stratum+ssl:// URL</source>
        <translation>Для отпечатка TLS нужен URL вида stratum+ssl://</translation>
    </message>
    <message>
        <source>It gives %1 work, at difficulty %2</source>
        <translation>Выдаёт задания %1 со сложностью %2</translation>
    </message>
    <message>
        <source>No work came within %1</source>
        <translation>За %1 не пришло ни одного задания</translation>
    </message>
    <message>
        <source>It has refused a run of shares (%1). Check the coin and the algorithm, and look for an update: the chain may have forked.</source>
        <translation>Отклонено несколько шар подряд (%1). Проверьте монету и алгоритм и поищите обновление: возможно, в сети произошёл форк.</translation>
    </message>
    <message>
        <source>The node&apos;s reply is larger than %1</source>
        <translation>Ответ ноды больше %1</translation>
    </message>
    <message>
        <source>The node refused the login. Give its password or its cookie file.</source>
        <translation>Нода отказала во входе. Укажите её пароль или файл cookie.</translation>
    </message>
    <message>
        <source>The node did not reply in time</source>
        <translation>Нода не ответила вовремя</translation>
    </message>
    <message>
        <source>HTTP status %1, with no JSON</source>
        <translation>Статус HTTP %1, без JSON</translation>
    </message>
    <message>
        <source>The other side has stopped reading</source>
        <translation>Другая сторона перестала принимать данные</translation>
    </message>
    <message>
        <source>A line was longer than %1</source>
        <translation>Получена строка длиннее %1</translation>
    </message>
    <message>
        <source>A line was not a JSON object. Are the port and the scheme right?</source>
        <translation>Полученная строка — не объект JSON. Верны ли порт и схема?</translation>
    </message>
    <message>
        <source>%1. If the pool publishes the fingerprint %2, pin it to connect.</source>
        <translation>%1. Если пул публикует отпечаток %2, закрепите его, чтобы подключиться.</translation>
    </message>
    <message>
        <source>The pool sent over %1 messages in a second</source>
        <translation>Пул прислал более %1 сообщений за секунду</translation>
    </message>
    <message>
        <source>The pool has been silent for %1</source>
        <translation>Пул молчит уже %1</translation>
    </message>
    <message>
        <source>The pool did not reply within %1</source>
        <translation>Пул не ответил за %1</translation>
    </message>
    <message>
        <source>The certificate&apos;s fingerprint is %1, not the one that is pinned</source>
        <translation>Отпечаток сертификата — %1, он не совпадает с закреплённым</translation>
    </message>
    <message>
        <source>The TLS fingerprint</source>
        <translation>Отпечаток TLS</translation>
    </message>
    <message>
        <source>The address is of no kind that this chain pays to</source>
        <translation>Эта сеть не платит на адреса такого типа</translation>
    </message>
    <message>
        <source>The address mixes upper and lower case</source>
        <translation>В адресе смешаны заглавные и строчные буквы</translation>
    </message>
    <message>
        <source>Solo mining needs the address that blocks will pay</source>
        <translation>Для соло-майнинга нужен адрес для наград за блоки</translation>
    </message>
    <message>
        <source>the node requires the rule &quot;%1&quot;, which Adit does not know</source>
        <translation>нода требует правило «%1», неизвестное Adit</translation>
    </message>
    <message>
        <source>This is not a %1 node: its genesis block is %2</source>
        <translation>Это не нода %1: её генезис-блок — %2</translation>
    </message>
    <message>
        <source>The node is on the %1 network, and the address is for another</source>
        <translation>Нода работает в сети %1, а адрес — из другой</translation>
    </message>
    <message>
        <source>Block %1 is saved, and will be submitted again. %2</source>
        <translation>Блок %1 сохранён и будет отправлен повторно. %2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>Нода отклонила блок %1: %2</translation>
    </message>
    <message>
        <source>%1 at height %2</source>
        <translation>%1 на высоте %2</translation>
    </message>
    <message>
        <source>Refused a job: %1</source>
        <translation>Задание отклонено: %1</translation>
    </message>
    <message>
        <source>Unusable message: %1</source>
        <translation>Некорректное сообщение: %1</translation>
    </message>
    <message>
        <source>The pool refused to subscribe: %1</source>
        <translation>Пул отказал в подписке: %1</translation>
    </message>
    <message>
        <source>Ignored the pool&apos;s request to move to another host, %1</source>
        <translation>Запрос пула перейти на другой хост (%1) проигнорирован</translation>
    </message>
    <message>
        <source>The pool asked for a new connection</source>
        <translation>Пул запросил переподключение</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>принято</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>отклонено</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>устарело</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>без ответа</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>отброшено</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>The system refused %1 of memory</source>
        <translation>Система не выделила %1 памяти</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>лимит %1</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>потоков: %1</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>дорожек: %1</translation>
    </message>
    <message>
        <source>stage ratio ×%1</source>
        <translation>соотношение этапов ×%1</translation>
    </message>
    <message>
        <source>%1 ms batches</source>
        <translation>пакеты по %1 мс</translation>
    </message>
    <message>
        <source>default</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>%1 is tuned for %2: %3, %4% over the default</source>
        <translation>Оптимизация %1 для %2: %3, на %4% быстрее, чем по умолчанию</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>Не удаётся использовать историю в %1: %2</translation>
    </message>
</context>
<context>
    <name>adit::ui::AppearanceSection</name>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>A new language shows the next time that Adit opens.</source>
        <translation>Язык сменится при следующем запуске Adit.</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Цена за кВт·ч</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
</context>
<context>
    <name>adit::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Practice earns nothing. To be paid, stop and enter a pool and your wallet.</source>
        <translation>«Тренировка» не приносит дохода. Для выплат остановите майнинг и укажите пул и кошелёк.</translation>
    </message>
</context>
<context>
    <name>adit::ui::BenchmarkDialog</name>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Сохранить результаты</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Бенчмарк</translation>
    </message>
    <message>
        <source>Pipeline: from job to checked share</source>
        <translation>Конвейер: от задания до проверенной шары</translation>
    </message>
    <message>
        <source>Kernel: the device&apos;s own time</source>
        <translation>Ядро: только время устройства</translation>
    </message>
    <message>
        <source>A benchmark earns nothing. Any mining stops for it, and goes on afterwards.</source>
        <translation>Бенчмарк не приносит дохода. На это время майнинг останавливается, затем продолжается.</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Seconds a round</source>
        <translation>Секунд на раунд</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>Сравнить с…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Warming up, then measuring…</source>
        <translation>Прогрев, затем замер…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Compare with a saved run</source>
        <translation>Сравнить с сохранённым замером</translation>
    </message>
    <message>
        <source>With version rolling, where the algorithm has it</source>
        <translation>С version rolling, если алгоритм его поддерживает</translation>
    </message>
    <message>
        <source>Rounds done</source>
        <translation>Завершено раундов</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
</context>
<context>
    <name>adit::ui::Dashboard</name>
    <message>
        <source>Credited by the pool</source>
        <translation>Засчитано пулом</translation>
    </message>
    <message>
        <source>Shares accepted</source>
        <translation>Принято шар</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мощность</translation>
    </message>
    <message>
        <source>Time range of the charts</source>
        <translation>Период графиков</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 минут</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 час</translation>
    </message>
    <message>
        <source>6 hours</source>
        <translation>6 часов</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 часа</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 дней</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>10 s</source>
        <translation>10 с</translation>
    </message>
    <message>
        <source>60 s</source>
        <translation>60 с</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 мин</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>VRAM</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Дорожки</translation>
    </message>
    <message>
        <source>Temp.</source>
        <translation>Темп.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффект.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Остановка…</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Майнинг не идёт</translation>
    </message>
    <message>
        <source>A device needs attention</source>
        <translation>Проблема с устройством</translation>
    </message>
    <message>
        <source>Practising %1</source>
        <translation>Тренировка: %1</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>Майнинг %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Запуск…</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Ожидание задания</translation>
    </message>
    <message>
        <source>60 s: %1</source>
        <translation>60 с: %1</translation>
    </message>
    <message>
        <source>15 min: %1</source>
        <translation>15 мин: %1</translation>
    </message>
    <message>
        <source>Credited, but not paid</source>
        <translation>Засчитано, без оплаты</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>Known once shares come in</source>
        <translation>Появится с первыми шарами</translation>
    </message>
    <message>
        <source>Below the usual range of luck:</source>
        <translation>Ниже обычного разброса:</translation>
    </message>
    <message>
        <source>Usual range of luck:</source>
        <translation>Обычный разброс удачи:</translation>
    </message>
    <message>
        <source>Rejected: %1 · Stale: %2</source>
        <translation>Отклонено: %1 · Устарело: %2</translation>
    </message>
    <message>
        <source>Blocks found: %1</source>
        <translation>Найдено блоков: %1</translation>
    </message>
    <message>
        <source>Lost in other ways: %1</source>
        <translation>Прочие потери: %1</translation>
    </message>
    <message>
        <source>Known while a GPU mines</source>
        <translation>Видна при майнинге на GPU</translation>
    </message>
    <message>
        <source>%1 a day · %2 so far</source>
        <translation>%1/сут · всего %2</translation>
    </message>
    <message>
        <source>No price is set</source>
        <translation>Цена не задана</translation>
    </message>
    <message>
        <source>mining and tuning</source>
        <translation>майнинг и оптимизация</translation>
    </message>
</context>
<context>
    <name>adit::ui::DevicesSection</name>
    <message>
        <source>Every device</source>
        <translation>Все устройства</translation>
    </message>
    <message>
        <source>Tune what is on Auto, while mining</source>
        <translation>Оптимизировать значения «Авто» во время майнинга</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Размер пакета</translation>
    </message>
    <message>
        <source>The work in one launch. Smaller keeps a desktop smoother; larger wastes less between launches.</source>
        <translation>Работа за один запуск ядра. Меньше — плавнее рабочий стол; больше — меньше потерь между запусками.</translation>
    </message>
    <message>
        <source>blocks a lane</source>
        <translation>блоков/дорожку</translation>
    </message>
    <message>
        <source>nonces</source>
        <translation>nonce</translation>
    </message>
    <message>
        <source>Register cap</source>
        <translation>Лимит регистров</translation>
    </message>
    <message>
        <source>Lower lets more threads run at once, but too low spills to slow memory.</source>
        <translation>Чем ниже, тем больше потоков работает сразу, но слишком низкий вытесняет данные в медленную память.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Дорожки</translation>
    </message>
    <message>
        <source>The most hashes in progress at once. Fewer is slower, and for Argon2id takes less memory.</source>
        <translation>Максимум одновременно вычисляемых хешей. Меньше — медленнее, но для Argon2id нужно меньше памяти.</translation>
    </message>
    <message>
        <source>VRAM limit</source>
        <translation>Лимит VRAM</translation>
    </message>
    <message>
        <source>Leaves memory to other programs. Argon2id&apos;s rate falls with it; the others need almost none.</source>
        <translation>Оставляет память другим программам. Хешрейт Argon2id падает вместе с лимитом; остальным память почти не нужна.</translation>
    </message>
    <message>
        <source>CPU threads</source>
        <translation>Потоки CPU</translation>
    </message>
    <message>
        <source>More is faster, and leaves less for you. Auto keeps one core free.</source>
        <translation>Больше — быстрее, но вам останется меньше ресурсов. «Авто» оставляет одно ядро свободным.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>%1: Auto</source>
        <translation>%1: авто</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Сейчас: %1</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
</context>
<context>
    <name>adit::ui::HistoryChart</name>
    <message>
        <source>What the chart shows</source>
        <translation>Что показывает график</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>Изображение (PNG)…</translation>
    </message>
    <message>
        <source>Table (CSV)…</source>
        <translation>Таблица (CSV)…</translation>
    </message>
    <message>
        <source>Hashrate</source>
        <translation>Хешрейт</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>VRAM</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Дорожки</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Температура</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мощность</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Shares accepted: %1, lost: %2</source>
        <translation>Шар принято: %1, потеряно: %2</translation>
    </message>
</context>
<context>
    <name>adit::ui::LanesPage</name>
    <message>
        <source>Lanes appear here while a device mines.</source>
        <translation>Дорожки появятся здесь, когда устройство начнёт майнить.</translation>
    </message>
    <message>
        <source>Lanes: %1 · Batch: %2 · Registers: %3</source>
        <translation>Дорожки: %1 · Пакет: %2 · Регистры: %3</translation>
    </message>
    <message>
        <source>Each bar is one hash on its way. On a GPU they are staggered, and each holds only the memory that it has written so far.</source>
        <translation>Каждый столбик — один вычисляемый хеш. На GPU они идут со сдвигом, и каждый занимает только уже записанную им память.</translation>
    </message>
    <message>
        <source>A lane is a hash in progress. Only Argon2id&apos;s last long enough to be watched.</source>
        <translation>Дорожка — это один вычисляемый хеш. Только у Argon2id они длятся достаточно долго, чтобы их увидеть.</translation>
    </message>
    <message>
        <source>Memory pool of %1: %p% in use</source>
        <translation>Выделенная память (%1): занято %p%</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Progress of each lane</source>
        <translation>Ход каждой дорожки</translation>
    </message>
    <message>
        <source>Memory pool in use</source>
        <translation>Занятость выделенной памяти</translation>
    </message>
</context>
<context>
    <name>adit::ui::LogPage</name>
    <message>
        <source>Everything</source>
        <translation>Всё</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Предупреждения и ошибки</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Записей нет</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Which lines to show</source>
        <translation>Какие строки показывать</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
</context>
<context>
    <name>adit::ui::MainWindow</name>
    <message>
        <source>Progress of tuning</source>
        <translation>Ход оптимизации</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Дорожки</translation>
    </message>
    <message>
        <source>Autotune</source>
        <translation>Оптимизация</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Шары</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Solve &amp;Blocks…</source>
        <translation>Решить &amp;блоки…</translation>
    </message>
    <message>
        <source>Open a block file</source>
        <translation>Открыть файл блоков</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Benchmark…</source>
        <translation>&amp;Бенчмарк…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;About Adit</source>
        <translation>&amp;О программе Adit</translation>
    </message>
    <message>
        <source>About Adit</source>
        <translation>О программе Adit</translation>
    </message>
    <message>
        <source>Adit %1 is a GPU miner that takes no fee and sends no telemetry. It is free software under the GPL, version 3 or later, and comes with no warranty.</source>
        <translation>Adit %1 — GPU-майнер без комиссии и телеметрии. Это свободная программа под лицензией GPL версии 3 или более поздней; она поставляется без гарантий.</translation>
    </message>
    <message>
        <source>Adit – Practice, which earns nothing</source>
        <translation>Adit – Тренировка, без дохода</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Нет подключения</translation>
    </message>
    <message>
        <source>Tuning: about %1 left</source>
        <translation>Оптимизация: ещё около %1</translation>
    </message>
    <message>
        <source>Adit is still mining. Stop it, or quit, from this icon.</source>
        <translation>Adit продолжает майнить. Остановить его или выйти можно через этот значок.</translation>
    </message>
</context>
<context>
    <name>adit::ui::Page</name>
    <message>
        <source>%1 blocks</source>
        <translation>%1 блоков</translation>
    </message>
    <message>
        <source>%1 nonces</source>
        <translation>%1 nonce</translation>
    </message>
    <message>
        <source>%1 (cap %2)</source>
        <translation>%1 (лимит %2)</translation>
    </message>
</context>
<context>
    <name>adit::ui::PoolsSection</name>
    <message>
        <source>Add a Backup</source>
        <translation>Добавить резервный</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Wallet or user</source>
        <translation>Кошелёк или логин</translation>
    </message>
    <message>
        <source>At a node, its RPC user</source>
        <translation>Для ноды — логин RPC</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>Большинству пулов не нужен</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Воркер</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>Имя для этого компьютера</translation>
    </message>
    <message>
        <source>Exchange memo</source>
        <translation>Мемо биржи</translation>
    </message>
    <message>
        <source>Only if your exchange gave you one</source>
        <translation>Только если биржа его выдала</translation>
    </message>
    <message>
        <source>Solo address</source>
        <translation>Адрес для соло</translation>
    </message>
    <message>
        <source>Where a node&apos;s blocks pay</source>
        <translation>Куда идут награды за блоки ноды</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Файл cookie</translation>
    </message>
    <message>
        <source>A node&apos;s, in place of a password</source>
        <translation>Файл ноды, вместо пароля</translation>
    </message>
    <message>
        <source>TLS fingerprint</source>
        <translation>Отпечаток TLS</translation>
    </message>
    <message>
        <source>SHA-256, for a self-signed pool</source>
        <translation>SHA-256, для самоподписанного сертификата</translation>
    </message>
    <message>
        <source>Verify the TLS certificate</source>
        <translation>Проверять сертификат TLS</translation>
    </message>
    <message>
        <source>Proxy for all pools</source>
        <translation>Прокси для всех пулов</translation>
    </message>
    <message>
        <source>Backups take over while the pools above them are down. Adit goes back once those are well.</source>
        <translation>Резервные пулы работают, пока недоступны пулы выше в списке. Когда те заработают, Adit вернётся к ним.</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>Пулы по порядку</translation>
    </message>
</context>
<context>
    <name>adit::ui::ProfileMenu</name>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Профиль</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Создать…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Новый профиль</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Переименовать…</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>Переименовать профиль</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>&amp;Paste Command Line</source>
        <translation>&amp;Вставить командную строку</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>&amp;Копировать как командную строку</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Delete Profile</source>
        <translation>Удалить профиль</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;, with its pools and wallet?</source>
        <translation>Удалить «%1» вместе с пулами и кошельком?</translation>
    </message>
    <message>
        <source>Import Profiles</source>
        <translation>Импорт профилей</translation>
    </message>
    <message>
        <source>Imported. Check the wallet, and enter any password again.</source>
        <translation>Импортировано. Проверьте кошелёк и заново введите пароли.</translation>
    </message>
    <message>
        <source>Export Profile, Without Passwords</source>
        <translation>Экспорт профиля без паролей</translation>
    </message>
    <message>
        <source>Copied. Put the password in place of %1.</source>
        <translation>Скопировано. Подставьте пароль вместо %1.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
</context>
<context>
    <name>adit::ui::RulesSection</name>
    <message>
        <source>Load limit</source>
        <translation>Лимит нагрузки</translation>
    </message>
    <message>
        <source>Devices rest between batches, so half the load gives half the rate and a smoother desktop.</source>
        <translation>Устройства отдыхают между пакетами: половина нагрузки даёт половину хешрейта и более плавный рабочий стол.</translation>
    </message>
    <message>
        <source>Rest a card that reaches</source>
        <translation>Приостанавливать карту при</translation>
    </message>
    <message>
        <source>Temperature to pause at</source>
        <translation>Температура паузы</translation>
    </message>
    <message>
        <source>until it is down to</source>
        <translation>пока не остынет до</translation>
    </message>
    <message>
        <source>Temperature to resume at</source>
        <translation>Температура возобновления</translation>
    </message>
    <message>
        <source>Adit changes no clocks, fans or power limits.</source>
        <translation>Adit не меняет частоты, обороты вентиляторов и лимиты мощности.</translation>
    </message>
    <message>
        <source>Mine only once I have been away for</source>
        <translation>Майнить, только если меня нет</translation>
    </message>
    <message>
        <source>Minutes away</source>
        <translation>Минут отсутствия</translation>
    </message>
    <message>
        <source>min</source>
        <translation>мин</translation>
    </message>
    <message>
        <source>No effect: this desktop does not report it</source>
        <translation>Не действует: система этого не сообщает</translation>
    </message>
    <message>
        <source>Mine only on mains power</source>
        <translation>Майнить только при питании от сети</translation>
    </message>
    <message>
        <source>No effect: this computer reports no battery</source>
        <translation>Не действует: батарея не обнаружена</translation>
    </message>
    <message>
        <source>Timetable: Adit mines in the marked hours. Click, drag or press Space to change them.</source>
        <translation>Расписание: Adit майнит в отмеченные часы. Меняйте их щелчком, перетаскиванием или пробелом.</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Расписание</translation>
    </message>
</context>
<context>
    <name>adit::ui::SettingsDialog</name>
    <message>
        <source>Revert</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>Настройки: %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Устройства</translation>
    </message>
    <message>
        <source>&amp;Pools</source>
        <translation>Пу&amp;лы</translation>
    </message>
    <message>
        <source>&amp;Limits</source>
        <translation>Л&amp;имиты</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>О&amp;бщие</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>The settings are as they were</source>
        <translation>Прежние настройки восстановлены</translation>
    </message>
    <message>
        <source>Before: %1. Measuring…</source>
        <translation>Было: %1. Идёт замер…</translation>
    </message>
    <message>
        <source>Before: %1. After: %2 (%3%)</source>
        <translation>Было: %1. Стало: %2 (%3%)</translation>
    </message>
</context>
<context>
    <name>adit::ui::SetupBar</name>
    <message>
        <source>Test Connection</source>
        <translation>Проверить связь</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Empty for Practice</source>
        <translation>Пусто — «Тренировка»</translation>
    </message>
    <message>
        <source>stratum+tcp://host:port for a pool, or http://host:port for your own node. You can paste a pool&apos;s whole command line here.</source>
        <translation>stratum+tcp://host:port для пула или http://host:port для своей ноды. Сюда можно вставить всю командную строку с сайта пула.</translation>
    </message>
    <message>
        <source>Frees the card&apos;s memory, and stays connected</source>
        <translation>Освобождает память карты, не разрывая соединения</translation>
    </message>
    <message>
        <source>P&amp;rofile</source>
        <translation>П&amp;рофиль</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>&amp;Алгоритм</translation>
    </message>
    <message>
        <source>P&amp;ool</source>
        <translation>П&amp;ул</translation>
    </message>
    <message>
        <source>&amp;Wallet</source>
        <translation>&amp;Кошелёк</translation>
    </message>
    <message>
        <source>Filled in from the command line</source>
        <translation>Заполнено из командной строки</translation>
    </message>
    <message>
        <source>Filled in from the command line, without %1</source>
        <translation>Заполнено из командной строки, кроме %1</translation>
    </message>
    <message>
        <source>Practice needs none</source>
        <translation>Для «Тренировки» не нужен</translation>
    </message>
    <message>
        <source>Your payout address</source>
        <translation>Ваш адрес для выплат</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>С&amp;топ</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>С&amp;тарт</translation>
    </message>
    <message>
        <source>With the exchange memo %1</source>
        <translation>С мемо биржи %1</translation>
    </message>
</context>
<context>
    <name>adit::ui::SharesPage</name>
    <message>
        <source>Latest shares</source>
        <translation>Последние шары</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>The pool&apos;s reason</source>
        <translation>Причина от пула</translation>
    </message>
    <message>
        <source>Difficulty asked: %1</source>
        <translation>Сложность пула: %1</translation>
    </message>
    <message>
        <source>No shares yet. A share is a hash good enough for the pool to count as proof of your work.</source>
        <translation>Шар пока нет. Шара — это хеш, достаточно хороший, чтобы пул засчитал его как доказательство вашей работы.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveDialog</name>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Save the nonces</source>
        <translation>Сохранить значения nonce</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Solve Blocks</source>
        <translation>Решение блоков</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Чтение файла…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Done in %1 s.</source>
        <translation>Готово за %1 с.</translation>
    </message>
    <message>
        <source>Blocks with no solution: %1</source>
        <translation>Блоков без решения: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Blocks done</source>
        <translation>Обработано блоков</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveModel</name>
    <message>
        <source>no solution</source>
        <translation>нет решения</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Nonces tried</source>
        <translation>Перебрано nonce</translation>
    </message>
    <message>
        <source>Lowest nonce</source>
        <translation>Наименьший nonce</translation>
    </message>
</context>
<context>
    <name>adit::ui::Tray</name>
    <message>
        <source>Show Adit</source>
        <translation>Показать Adit</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Майнинг не идёт</translation>
    </message>
    <message>
        <source>Practice, which earns nothing: %1</source>
        <translation>Тренировка, без дохода: %1</translation>
    </message>
    <message>
        <source>Mining: %1</source>
        <translation>Майнинг: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
</context>
<context>
    <name>adit::ui::TuningPage</name>
    <message>
        <source>Re-tune</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Rate of each candidate</source>
        <translation>Хешрейт каждого варианта</translation>
    </message>
    <message>
        <source>Adit tunes each GPU while it mines, and remembers the result. Start mining to see it here.</source>
        <translation>Adit оптимизирует каждый GPU во время майнинга и запоминает результат. Запустите майнинг, чтобы увидеть его здесь.</translation>
    </message>
    <message>
        <source>Not tuned: it runs with the defaults.</source>
        <translation>Без оптимизации: используются значения по умолчанию.</translation>
    </message>
    <message>
        <source>Compiling candidates. Mining goes on meanwhile.</source>
        <translation>Компиляция вариантов. Майнинг при этом продолжается.</translation>
    </message>
    <message>
        <source>Trying candidates in turn, while mining. Gain so far: %1%</source>
        <translation>Варианты проверяются по очереди во время майнинга. Прирост пока: %1%</translation>
    </message>
    <message>
        <source>Tuned. Nothing beat the default by more than the noise.</source>
        <translation>Оптимизировано. Ни один вариант не обошёл исходный больше чем на погрешность.</translation>
    </message>
    <message>
        <source>Tuned: %1, which is %2% over the default.</source>
        <translation>Оптимизировано: %1, на %2% быстрее, чем по умолчанию.</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Ещё около %1</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>отсеян</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Progress of tuning</source>
        <translation>Ход оптимизации</translation>
    </message>
</context>
<context>
    <name>adit::ui::Welcome</name>
    <message>
        <source>Try Practice</source>
        <translation>Запустить «Тренировку»</translation>
    </message>
    <message>
        <source>Welcome to Adit</source>
        <translation>Добро пожаловать в Adit</translation>
    </message>
    <message>
        <source>See how fast it goes</source>
        <translation>Оцените скорость</translation>
    </message>
    <message>
        <source>Practice is a pool inside Adit. It checks every share, needs no wallet, and earns nothing.</source>
        <translation>«Тренировка» — пул внутри Adit. Он проверяет каждую шару, не требует кошелька и не приносит дохода.</translation>
    </message>
    <message>
        <source>Mine for real</source>
        <translation>Майните по-настоящему</translation>
    </message>
    <message>
        <source>Above, pick the coin, then enter your pool and your wallet, or paste the pool&apos;s whole command line. Test the connection, and start.</source>
        <translation>Выберите вверху монету, укажите пул и кошелёк или вставьте всю командную строку пула. Проверьте связь и запускайте.</translation>
    </message>
    <message>
        <source>Enter a Pool</source>
        <translation>Указать пул</translation>
    </message>
    <message>
        <source>Looking for graphics cards…</source>
        <translation>Поиск видеокарт…</translation>
    </message>
</context>
</TS>

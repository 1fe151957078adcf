<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>adit::Text</name>
    <message>
        <source>--api-bind needs an address and a port, as in 127.0.0.1:4067</source>
        <translation>--api-bind braucht Adresse und Port, etwa 127.0.0.1:4067</translation>
    </message>
    <message>
        <source>An API that other machines can reach needs --api-token or ADIT_API_TOKEN</source>
        <translation>Eine API, die andere Rechner erreichen können, braucht --api-token oder ADIT_API_TOKEN</translation>
    </message>
    <message>
        <source>The API cannot listen on port %1, which may be in use. Mining goes on without it.</source>
        <translation>Die API kann Port %1 nicht öffnen; er ist vielleicht belegt. Das Mining läuft ohne sie weiter.</translation>
    </message>
    <message>
        <source>The API listens on %1, port %2</source>
        <translation>Die API lauscht auf %1, Port %2</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 muss %2 sein</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>the header</source>
        <translation>der Header</translation>
    </message>
    <message>
        <source>expected a header of 8 to 1024 bytes in hex, a space, and a nonce in decimal</source>
        <translation>erwartet: ein Header von 8 bis 1024 Bytes in Hex, ein Leerzeichen und eine dezimale Nonce</translation>
    </message>
    <message>
        <source>there are more than %1 headers</source>
        <translation>es sind mehr als %1 Header</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The devices disagree</source>
        <translation>Die Geräte liefern verschiedene Ergebnisse</translation>
    </message>
    <message>
        <source>solve needs a block file</source>
        <translation>solve braucht eine Blockdatei</translation>
    </message>
    <message>
        <source>The output would replace the block file</source>
        <translation>Die Ausgabe würde die Blockdatei überschreiben</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Adit starts itself afresh, to get the GPU back</source>
        <translation>Adit startet neu, um die GPU wieder nutzen zu können</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, and Adit needs 7.5 or newer.</source>
        <translation>%1 hat Compute Capability %2, Adit braucht aber 7.5 oder neuer.</translation>
    </message>
    <message>
        <source>compute %1, %2 SMs, driver %3, %4</source>
        <translation>Compute %1, %2 SMs, Treiber %3, %4</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>Es ist kein NVIDIA-Treiber installiert.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it lacks %1. Install version 525 or newer.</source>
        <translation>Der NVIDIA-Treiber ist zu alt: Ihm fehlt %1. Installieren Sie Version 525 oder neuer.</translation>
    </message>
    <message>
        <source>CUDA error %1 in %2: %3.</source>
        <translation>CUDA-Fehler %1 in %2: %3.</translation>
    </message>
    <message>
        <source>embedded PTX</source>
        <translation>eingebettetes PTX</translation>
    </message>
    <message>
        <source>No NVRTC was found that suits the driver, which runs CUDA %1.%2 or older.</source>
        <translation>Kein NVRTC passt zum Treiber, der CUDA %1.%2 oder älter ausführt.</translation>
    </message>
    <message>
        <source>Install the NVRTC library of CUDA %1.</source>
        <translation>Installieren Sie die NVRTC-Bibliothek von CUDA %1.</translation>
    </message>
    <message>
        <source>One Argon2id lane needs %1 of VRAM, and the budget is %2.</source>
        <translation>Eine Argon2id-Lane braucht %1 VRAM, verfügbar sind %2.</translation>
    </message>
    <message>
        <source>Raise the VRAM limit.</source>
        <translation>Erhöhen Sie das VRAM-Limit.</translation>
    </message>
    <message>
        <source>Close other programs that use the card.</source>
        <translation>Schließen Sie andere Programme, die die Karte nutzen.</translation>
    </message>
    <message>
        <source>This copy of Adit was built without CUDA.</source>
        <translation>Dieses Adit wurde ohne CUDA gebaut.</translation>
    </message>
    <message>
        <source>NVRTC %1 could not compile the kernel (%2): %3</source>
        <translation>NVRTC %1 konnte den Kernel nicht kompilieren (%2): %3</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;, which is not a hex digit</source>
        <translation>%1 enthält „%2“, das ist keine Hex-Ziffer</translation>
    </message>
    <message>
        <source>%1 needs %2 hex digits, but has %3</source>
        <translation>%1 braucht %2 Hex-Ziffern, hat aber %3</translation>
    </message>
    <message>
        <source>%1 has an odd number of hex digits</source>
        <translation>%1 hat eine ungerade Anzahl Hex-Ziffern</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 is larger than %2</source>
        <translation>%1 ist größer als %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>JSON-Objekt erwartet</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>A quote is opened and never closed</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Hashrate</translation>
    </message>
    <message>
        <source>%1 ± %2, the median of %3 rounds</source>
        <translation>%1 ± %2, Median aus %3 Runden</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Speicherdurchsatz</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>%1 a thread, occupancy %2</source>
        <translation>%1 pro Thread, Belegung %2</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Gegenüber der Referenz</translation>
    </message>
    <message>
        <source>%1, a real difference</source>
        <translation>%1, ein echter Unterschied</translation>
    </message>
    <message>
        <source>%1, which may be noise</source>
        <translation>%1, vielleicht nur Rauschen</translation>
    </message>
    <message>
        <source>it has no run of this algorithm, device and kind</source>
        <translation>sie enthält keinen Lauf mit diesem Algorithmus, diesem Gerät und dieser Art</translation>
    </message>
    <message>
        <source>%1 is not a saved benchmark</source>
        <translation>%1 ist kein gespeicherter Benchmark</translation>
    </message>
    <message>
        <source>%1 threads, %2</source>
        <translation>%1 Threads, %2</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;; this machine has: %2. %3</source>
        <translation>Es gibt kein Gerät „%1“; dieser Rechner hat: %2. %3</translation>
    </message>
    <message>
        <source>It failed its known-answer test. If it is overclocked, return it to its stock clocks.</source>
        <translation>Das Gerät hat den Selbsttest nicht bestanden. Falls es übertaktet ist, stellen Sie den Standardtakt wieder her.</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>unbekannter Schlüssel „%1“</translation>
    </message>
    <message>
        <source>It has not responded for %1</source>
        <translation>Das Gerät antwortet seit %1 nicht</translation>
    </message>
    <message>
        <source>It returns wrong hashes, and has been taken out. Lower any overclock, and check its cooling and power.</source>
        <translation>Das Gerät liefert falsche Hashes und wurde abgeschaltet. Verringern Sie eine etwaige Übertaktung und prüfen Sie Kühlung und Stromversorgung.</translation>
    </message>
    <message>
        <source>It reached %1 °C, and rests until it is down to %2 °C</source>
        <translation>Das Gerät hat %1 °C erreicht und pausiert, bis es auf %2 °C abgekühlt ist</translation>
    </message>
    <message>
        <source>Mining %1 on Practice, which earns nothing</source>
        <translation>Mining von %1 im Training, ohne Verdienst</translation>
    </message>
    <message>
        <source>Mining %1 on %2</source>
        <translation>Mining von %1 auf %2</translation>
    </message>
    <message>
        <source>%1 Adit mines on the CPU.</source>
        <translation>%1 Adit mint auf der CPU.</translation>
    </message>
    <message>
        <source>Found a block: %1</source>
        <translation>Block gefunden: %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Mining stopped. %1</source>
        <translation>Mining gestoppt. %1</translation>
    </message>
    <message>
        <source>The chain&apos;s jobs are for %1, so Adit mines that</source>
        <translation>Die Jobs der Chain sind für %1, also mint Adit das</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Paused outside the timetable</source>
        <translation>Pausiert: außerhalb des Zeitplans</translation>
    </message>
    <message>
        <source>Paused on battery power</source>
        <translation>Pausiert: Akkubetrieb</translation>
    </message>
    <message>
        <source>Paused while the computer is in use</source>
        <translation>Pausiert: Rechner in Benutzung</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>No device is left. %1</source>
        <translation>Kein Gerät ist mehr übrig. %1</translation>
    </message>
    <message>
        <source>Share %1 (%2 so far)</source>
        <translation>Share %1 (bisher %2)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>startet</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>mint</translation>
    </message>
    <message>
        <source>waiting for work</source>
        <translation>wartet auf Jobs</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>kühlt ab</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>startet neu</translation>
    </message>
    <message>
        <source>not responding</source>
        <translation>antwortet nicht</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbinde mit %1</translation>
    </message>
    <message>
        <source>Connected to the backup %1</source>
        <translation>Mit Ersatzpool %1 verbunden</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Mit %1 verbunden</translation>
    </message>
    <message>
        <source>No work from %1: %2</source>
        <translation>Keine Jobs von %1: %2</translation>
    </message>
    <message>
        <source>(next try in %1)</source>
        <translation>(nächster Versuch in %1)</translation>
    </message>
    <message>
        <source>The difficulty is too low for this rate, so only the best shares are sent. Raise it at the pool, or it will credit too little.</source>
        <translation>Die Difficulty ist für diese Hashrate zu niedrig, daher werden nur die besten Shares gesendet. Erhöhen Sie sie beim Pool, sonst schreibt er zu wenig gut.</translation>
    </message>
    <message>
        <source>%1 keeps its old settings. %2</source>
        <translation>%1 behält die alten Einstellungen. %2</translation>
    </message>
    <message>
        <source>Argon2id needs %1 of RAM for each hash on the CPU, and only %2 can be spared</source>
        <translation>Argon2id braucht auf der CPU %1 RAM pro Hash, verfügbar sind nur %2</translation>
    </message>
    <message>
        <source>the job is for Qubitcoin&apos;s task %1, and Adit mines only task 0, qhash</source>
        <translation>der Job gilt Qubitcoins Aufgabe %1, Adit mint aber nur Aufgabe 0, qhash</translation>
    </message>
    <message>
        <source>Unknown algorithm &quot;%1&quot;; choose one of %2</source>
        <translation>Unbekannter Algorithmus „%1“; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>the bits %1 stand for no valid target</source>
        <translation>die Bits %1 ergeben kein gültiges Target</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Unbekannte Option %1.</translation>
    </message>
    <message>
        <source>That is too long to be a command line</source>
        <translation>Das ist zu lang für eine Befehlszeile</translation>
    </message>
    <message>
        <source>In Adit, -p is the password; give the pool with -o</source>
        <translation>In Adit ist -p das Passwort; geben Sie den Pool mit -o an</translation>
    </message>
    <message>
        <source>Give %1 once for all pools, or once for each</source>
        <translation>Geben Sie %1 einmal für alle Pools oder einmal pro Pool an</translation>
    </message>
    <message>
        <source>In Adit, -w is the worker&apos;s name; give the wallet with -u</source>
        <translation>In Adit ist -w der Worker-Name; geben Sie die Wallet mit -u an</translation>
    </message>
    <message>
        <source>-d needs a list of devices, such as cpu,0,1</source>
        <translation>-d braucht eine Geräteliste, etwa cpu,0,1</translation>
    </message>
    <message>
        <source>At most %1 pools can be listed</source>
        <translation>Höchstens %1 Pools sind möglich</translation>
    </message>
    <message>
        <source>Practice earns nothing, so it cannot be listed beside a pool</source>
        <translation>Training bringt nichts ein und kann daher nicht neben einem Pool stehen</translation>
    </message>
    <message>
        <source>Every device is switched off in the settings</source>
        <translation>Alle Geräte sind in den Einstellungen ausgeschaltet</translation>
    </message>
    <message>
        <source>The temperature to resume at must be below the one to pause at</source>
        <translation>Die Temperatur zum Fortsetzen muss unter der zum Pausieren liegen</translation>
    </message>
    <message>
        <source>There is no profile named &quot;%1&quot;</source>
        <translation>Es gibt kein Profil namens „%1“</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>ein einzelner Wert</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>it is from a newer version of Adit (format %1)</source>
        <translation>die Datei stammt von einer neueren Adit-Version (Format %1)</translation>
    </message>
    <message>
        <source>it has more than %1 profiles</source>
        <translation>die Datei enthält mehr als %1 Profile</translation>
    </message>
    <message>
        <source>The last good settings are in use.</source>
        <translation>Die letzten gültigen Einstellungen werden verwendet.</translation>
    </message>
    <message>
        <source>The default settings are in use.</source>
        <translation>Die Standardeinstellungen werden verwendet.</translation>
    </message>
    <message>
        <source>A copy is kept as %1</source>
        <translation>Eine Kopie liegt unter %1</translation>
    </message>
    <message>
        <source>Settings were not saved. %1</source>
        <translation>Die Einstellungen wurden nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>A timetable looks like &quot;mon-fri 22-7, sat-sun 0-24&quot;; &quot;%1&quot; does not</source>
        <translation>Ein Zeitplan hat die Form „mon-fri 22-7, sat-sun 0-24“; „%1“ passt nicht dazu</translation>
    </message>
    <message>
        <source>It returned a wrong hash. Lower any overclock, and try again.</source>
        <translation>Das Gerät hat einen falschen Hash geliefert. Verringern Sie eine etwaige Übertaktung und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The address is too long</source>
        <translation>Die Adresse ist zu lang</translation>
    </message>
    <message>
        <source>An address cannot contain &quot;%1&quot;</source>
        <translation>Eine Adresse darf „%1“ nicht enthalten</translation>
    </message>
    <message>
        <source>the line is longer than %1 characters</source>
        <translation>die Zeile ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>the file ends where %1 should be</source>
        <translation>die Datei endet, wo %1 stehen sollte</translation>
    </message>
    <message>
        <source>the version</source>
        <translation>die Version</translation>
    </message>
    <message>
        <source>the previous hash</source>
        <translation>der vorherige Hash</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>die Zeit</translation>
    </message>
    <message>
        <source>the bits</source>
        <translation>das Bits-Feld</translation>
    </message>
    <message>
        <source>the number of transactions</source>
        <translation>die Anzahl der Transaktionen</translation>
    </message>
    <message>
        <source>a transaction id</source>
        <translation>eine Transaktions-ID</translation>
    </message>
    <message>
        <source>the number of blocks</source>
        <translation>die Anzahl der Blöcke</translation>
    </message>
    <message>
        <source>there is more than the %1 blocks that the first line announces</source>
        <translation>es folgt mehr als die %1 Blöcke, die die erste Zeile ankündigt</translation>
    </message>
    <message>
        <source>This is the old form of address, without a checksum; use the wallet&apos;s current one</source>
        <translation>Das ist das alte Adressformat ohne Prüfsumme; verwenden Sie die aktuelle Adresse der Wallet</translation>
    </message>
    <message>
        <source>A Blocknet address has 92 or 93 characters and 68 bytes; this has %1 and %2</source>
        <translation>Eine Blocknet-Adresse hat 92 oder 93 Zeichen und 68 Bytes; diese hat %1 und %2</translation>
    </message>
    <message>
        <source>The address fails its checksum, so it has a typing error</source>
        <translation>Die Prüfsumme der Adresse stimmt nicht, sie enthält also einen Tippfehler</translation>
    </message>
    <message>
        <source>The address holds an invalid key</source>
        <translation>Die Adresse enthält einen ungültigen Schlüssel</translation>
    </message>
    <message>
        <source>A handle is 1 to 64 letters, digits, dots, dashes or underscores</source>
        <translation>Ein Handle besteht aus 1 bis 64 Buchstaben, Ziffern, Punkten, Binde- oder Unterstrichen</translation>
    </message>
    <message>
        <source>A memo has at most %1 bytes, and no control characters</source>
        <translation>Ein Memo hat höchstens %1 Bytes und keine Steuerzeichen</translation>
    </message>
    <message>
        <source>%1 is missing or malformed</source>
        <translation>%1 fehlt oder ist fehlerhaft</translation>
    </message>
    <message>
        <source>The node says: %1</source>
        <translation>Der Node meldet: %1</translation>
    </message>
    <message>
        <source>The node would pay %1, not your address</source>
        <translation>Der Node würde an %1 zahlen, nicht an Ihre Adresse</translation>
    </message>
    <message>
        <source>The pool requires &quot;%1&quot;, which this version lacks</source>
        <translation>Der Pool verlangt „%1“, was diese Version nicht kann</translation>
    </message>
    <message>
        <source>The pool did not confirm the memo, so an exchange would not credit its payouts</source>
        <translation>Der Pool hat das Memo nicht bestätigt, eine Börse würde seine Auszahlungen daher nicht gutschreiben</translation>
    </message>
    <message>
        <source>The pool refused the login. %1</source>
        <translation>Der Pool hat die Anmeldung abgelehnt. %1</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>Der Pool meldet: %1</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters</source>
        <translation>Die URL ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>Unknown scheme &quot;%1&quot;; a URL looks like %2</source>
        <translation>Unbekanntes Schema „%1“; eine URL sieht so aus: %2</translation>
    </message>
    <message>
        <source>A URL needs a host and a port from 1 to 65535, as in %1</source>
        <translation>Eine URL braucht einen Host und einen Port von 1 bis 65535, etwa %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>A pool needs the wallet or user name that it should pay</source>
        <translation>Ein Pool braucht die Wallet oder den Benutzernamen für die Auszahlung</translation>
    </message>
    <message>
        <source>A TLS fingerprint needs a stratum+ssl:// URL</source>
        <translation>Ein TLS-Fingerabdruck braucht eine URL mit stratum+ssl://</translation>
    </message>
    <message>
        <source>It gives %1 work, at difficulty %2</source>
        <translation>Liefert Jobs für %1, mit Difficulty %2</translation>
    </message>
    <message>
        <source>No work came within %1</source>
        <translation>Innerhalb von %1 kam kein Job</translation>
    </message>
    <message>
        <source>It has refused a run of shares (%1). Check the coin and the algorithm, and look for an update: the chain may have forked.</source>
        <translation>Mehrere Shares in Folge wurden abgelehnt (%1). Prüfen Sie Coin und Algorithmus und suchen Sie nach einem Update: Vielleicht gab es einen Fork.</translation>
    </message>
    <message>
        <source>The node&apos;s reply is larger than %1</source>
        <translation>Die Antwort des Nodes ist größer als %1</translation>
    </message>
    <message>
        <source>The node refused the login. Give its password or its cookie file.</source>
        <translation>Der Node hat die Anmeldung abgelehnt. Geben Sie sein Passwort oder seine Cookie-Datei an.</translation>
    </message>
    <message>
        <source>The node did not reply in time</source>
        <translation>Der Node hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>HTTP status %1, with no JSON</source>
        <translation>HTTP-Status %1, ohne JSON</translation>
    </message>
    <message>
        <source>The other side has stopped reading</source>
        <translation>Die Gegenseite liest nicht mehr</translation>
    </message>
    <message>
        <source>A line was longer than %1</source>
        <translation>Eine Zeile war länger als %1</translation>
    </message>
    <message>
        <source>A line was not a JSON object. Are the port and the scheme right?</source>
        <translation>Eine Zeile war kein JSON-Objekt. Stimmen Port und Schema?</translation>
    </message>
    <message>
        <source>%1. If the pool publishes the fingerprint %2, pin it to connect.</source>
        <translation>%1. Wenn der Pool den Fingerabdruck %2 veröffentlicht, hinterlegen Sie ihn, um sich zu verbinden.</translation>
    </message>
    <message>
        <source>The pool sent over %1 messages in a second</source>
        <translation>Der Pool hat in einer Sekunde über %1 Nachrichten gesendet</translation>
    </message>
    <message>
        <source>The pool has been silent for %1</source>
        <translation>Der Pool schweigt seit %1</translation>
    </message>
    <message>
        <source>The pool did not reply within %1</source>
        <translation>Der Pool hat nicht innerhalb von %1 geantwortet</translation>
    </message>
    <message>
        <source>The certificate&apos;s fingerprint is %1, not the one that is pinned</source>
        <translation>Der Fingerabdruck des Zertifikats ist %1, nicht der hinterlegte</translation>
    </message>
    <message>
        <source>The TLS fingerprint</source>
        <translation>Der TLS-Fingerabdruck</translation>
    </message>
    <message>
        <source>The address is of no kind that this chain pays to</source>
        <translation>An diese Art von Adresse zahlt diese Chain nicht</translation>
    </message>
    <message>
        <source>The address mixes upper and lower case</source>
        <translation>Die Adresse mischt Groß- und Kleinbuchstaben</translation>
    </message>
    <message>
        <source>Solo mining needs the address that blocks will pay</source>
        <translation>Solo-Mining braucht die Adresse für die Blockbelohnung</translation>
    </message>
    <message>
        <source>the node requires the rule &quot;%1&quot;, which Adit does not know</source>
        <translation>der Node verlangt die Regel „%1“, die Adit nicht kennt</translation>
    </message>
    <message>
        <source>This is not a %1 node: its genesis block is %2</source>
        <translation>Das ist kein %1-Node: Sein Genesis-Block ist %2</translation>
    </message>
    <message>
        <source>The node is on the %1 network, and the address is for another</source>
        <translation>Der Node ist im Netzwerk %1, die Adresse gehört zu einem anderen</translation>
    </message>
    <message>
        <source>Block %1 is saved, and will be submitted again. %2</source>
        <translation>Block %1 ist gespeichert und wird erneut eingereicht. %2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>Der Node hat Block %1 abgelehnt: %2</translation>
    </message>
    <message>
        <source>%1 at height %2</source>
        <translation>%1 auf Höhe %2</translation>
    </message>
    <message>
        <source>Refused a job: %1</source>
        <translation>Job abgelehnt: %1</translation>
    </message>
    <message>
        <source>Unusable message: %1</source>
        <translation>Unbrauchbare Nachricht: %1</translation>
    </message>
    <message>
        <source>The pool refused to subscribe: %1</source>
        <translation>Der Pool hat das Abonnement abgelehnt: %1</translation>
    </message>
    <message>
        <source>Ignored the pool&apos;s request to move to another host, %1</source>
        <translation>Aufforderung des Pools zum Wechsel auf einen anderen Host ignoriert: %1</translation>
    </message>
    <message>
        <source>The pool asked for a new connection</source>
        <translation>Der Pool hat eine neue Verbindung angefordert</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>akzeptiert</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>unbeantwortet</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>The system refused %1 of memory</source>
        <translation>Das System hat %1 Speicher verweigert</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 Threads</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>%1 Lanes</translation>
    </message>
    <message>
        <source>stage ratio ×%1</source>
        <translation>Stufenverhältnis ×%1</translation>
    </message>
    <message>
        <source>%1 ms batches</source>
        <translation>Batches von %1 ms</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>%1 is tuned for %2: %3, %4% over the default</source>
        <translation>%1 ist für %2 optimiert: %3, %4% über dem Standard</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>Der Verlauf in %1 ist nicht nutzbar: %2</translation>
    </message>
</context>
<context>
    <name>adit::ui::AppearanceSection</name>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A new language shows the next time that Adit opens.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start von Adit.</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Preis pro kWh</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
</context>
<context>
    <name>adit::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Practice earns nothing. To be paid, stop and enter a pool and your wallet.</source>
        <translation>Training bringt nichts ein. Um zu verdienen, stoppen Sie und geben Sie einen Pool und Ihre Wallet ein.</translation>
    </message>
</context>
<context>
    <name>adit::ui::BenchmarkDialog</name>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Pipeline: from job to checked share</source>
        <translation>Pipeline: vom Job bis zum geprüften Share</translation>
    </message>
    <message>
        <source>Kernel: the device&apos;s own time</source>
        <translation>Kernel: reine Rechenzeit des Geräts</translation>
    </message>
    <message>
        <source>A benchmark earns nothing. Any mining stops for it, and goes on afterwards.</source>
        <translation>Ein Benchmark bringt nichts ein. Laufendes Mining stoppt dafür und geht danach weiter.</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Seconds a round</source>
        <translation>Sekunden pro Runde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Warming up, then measuring…</source>
        <translation>Aufwärmen, dann Messen…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Compare with a saved run</source>
        <translation>Mit gespeichertem Lauf vergleichen</translation>
    </message>
    <message>
        <source>With version rolling, where the algorithm has it</source>
        <translation>Mit Version Rolling, sofern der Algorithmus es bietet</translation>
    </message>
    <message>
        <source>Rounds done</source>
        <translation>Fertige Runden</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>adit::ui::Dashboard</name>
    <message>
        <source>Credited by the pool</source>
        <translation>Vom Pool gutgeschrieben</translation>
    </message>
    <message>
        <source>Shares accepted</source>
        <translation>Akzeptierte Shares</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Time range of the charts</source>
        <translation>Zeitraum der Diagramme</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 Minuten</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 Stunde</translation>
    </message>
    <message>
        <source>6 hours</source>
        <translation>6 Stunden</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 Stunden</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 Tage</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>10 s</source>
        <translation>10 s</translation>
    </message>
    <message>
        <source>60 s</source>
        <translation>60 s</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 min</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>VRAM</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Temp.</source>
        <translation>Temp.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Stoppt…</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Kein Mining</translation>
    </message>
    <message>
        <source>A device needs attention</source>
        <translation>Problem mit einem Gerät</translation>
    </message>
    <message>
        <source>Practising %1</source>
        <translation>Training: %1</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>Mining: %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Wartet auf Jobs</translation>
    </message>
    <message>
        <source>60 s: %1</source>
        <translation>60 s: %1</translation>
    </message>
    <message>
        <source>15 min: %1</source>
        <translation>15 min: %1</translation>
    </message>
    <message>
        <source>Credited, but not paid</source>
        <translation>Gutgeschrieben, unbezahlt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Known once shares come in</source>
        <translation>Bekannt, sobald Shares eingehen</translation>
    </message>
    <message>
        <source>Below the usual range of luck:</source>
        <translation>Unter der üblichen Streuung:</translation>
    </message>
    <message>
        <source>Usual range of luck:</source>
        <translation>Übliche Streuung:</translation>
    </message>
    <message>
        <source>Rejected: %1 · Stale: %2</source>
        <translation>Abgelehnt: %1 · Veraltet: %2</translation>
    </message>
    <message>
        <source>Blocks found: %1</source>
        <translation>Gefundene Blöcke: %1</translation>
    </message>
    <message>
        <source>Lost in other ways: %1</source>
        <translation>Sonstige Verluste: %1</translation>
    </message>
    <message>
        <source>Known while a GPU mines</source>
        <translation>Bekannt, wenn eine GPU mint</translation>
    </message>
    <message>
        <source>%1 a day · %2 so far</source>
        <translation>%1/Tag · bisher %2</translation>
    </message>
    <message>
        <source>No price is set</source>
        <translation>Kein Preis festgelegt</translation>
    </message>
    <message>
        <source>mining and tuning</source>
        <translation>mint und optimiert</translation>
    </message>
</context>
<context>
    <name>adit::ui::DevicesSection</name>
    <message>
        <source>Every device</source>
        <translation>Alle Geräte</translation>
    </message>
    <message>
        <source>Tune what is on Auto, while mining</source>
        <translation>Werte auf „Auto“ beim Mining optimieren</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batch-Größe</translation>
    </message>
    <message>
        <source>The work in one launch. Smaller keeps a desktop smoother; larger wastes less between launches.</source>
        <translation>Die Arbeit pro Kernel-Start. Kleiner hält den Desktop flüssiger; größer verliert weniger zwischen den Starts.</translation>
    </message>
    <message>
        <source>blocks a lane</source>
        <translation>Blöcke/Lane</translation>
    </message>
    <message>
        <source>nonces</source>
        <translation>Nonces</translation>
    </message>
    <message>
        <source>Register cap</source>
        <translation>Registerlimit</translation>
    </message>
    <message>
        <source>Lower lets more threads run at once, but too low spills to slow memory.</source>
        <translation>Niedriger lässt mehr Threads zugleich laufen, zu niedrig lagert aber in langsamen Speicher aus.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>The most hashes in progress at once. Fewer is slower, and for Argon2id takes less memory.</source>
        <translation>Höchstzahl gleichzeitig laufender Hashes. Weniger ist langsamer und braucht bei Argon2id weniger Speicher.</translation>
    </message>
    <message>
        <source>VRAM limit</source>
        <translation>VRAM-Limit</translation>
    </message>
    <message>
        <source>Leaves memory to other programs. Argon2id&apos;s rate falls with it; the others need almost none.</source>
        <translation>Lässt anderen Programmen Speicher. Die Hashrate von Argon2id sinkt damit; die anderen brauchen fast keinen.</translation>
    </message>
    <message>
        <source>CPU threads</source>
        <translation>CPU-Threads</translation>
    </message>
    <message>
        <source>More is faster, and leaves less for you. Auto keeps one core free.</source>
        <translation>Mehr ist schneller und lässt Ihnen weniger übrig. „Auto“ hält einen Kern frei.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>%1: Auto</source>
        <translation>%1: Auto</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Aktuell: %1</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
</context>
<context>
    <name>adit::ui::HistoryChart</name>
    <message>
        <source>What the chart shows</source>
        <translation>Inhalt des Diagramms</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>Bild (PNG)…</translation>
    </message>
    <message>
        <source>Table (CSV)…</source>
        <translation>Tabelle (CSV)…</translation>
    </message>
    <message>
        <source>Hashrate</source>
        <translation>Hashrate</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>VRAM</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Shares accepted: %1, lost: %2</source>
        <translation>Shares akzeptiert: %1, verloren: %2</translation>
    </message>
</context>
<context>
    <name>adit::ui::LanesPage</name>
    <message>
        <source>Lanes appear here while a device mines.</source>
        <translation>Lanes erscheinen hier, während ein Gerät mint.</translation>
    </message>
    <message>
        <source>Lanes: %1 · Batch: %2 · Registers: %3</source>
        <translation>Lanes: %1 · Batch: %2 · Register: %3</translation>
    </message>
    <message>
        <source>Each bar is one hash on its way. On a GPU they are staggered, and each holds only the memory that it has written so far.</source>
        <translation>Jeder Balken ist ein laufender Hash. Auf einer GPU laufen sie versetzt, und jeder belegt nur den Speicher, den er bisher beschrieben hat.</translation>
    </message>
    <message>
        <source>A lane is a hash in progress. Only Argon2id&apos;s last long enough to be watched.</source>
        <translation>Eine Lane ist ein laufender Hash. Nur bei Argon2id dauern sie lange genug zum Zusehen.</translation>
    </message>
    <message>
        <source>Memory pool of %1: %p% in use</source>
        <translation>Reservierter Speicher (%1): %p% belegt</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Progress of each lane</source>
        <translation>Fortschritt jeder Lane</translation>
    </message>
    <message>
        <source>Memory pool in use</source>
        <translation>Belegung des reservierten Speichers</translation>
    </message>
</context>
<context>
    <name>adit::ui::LogPage</name>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Keine Einträge</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Which lines to show</source>
        <translation>Anzuzeigende Zeilen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>adit::ui::MainWindow</name>
    <message>
        <source>Progress of tuning</source>
        <translation>Fortschritt der Optimierung</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Autotune</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Shares</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Solve &amp;Blocks…</source>
        <translation>&amp;Blöcke lösen…</translation>
    </message>
    <message>
        <source>Open a block file</source>
        <translation>Blockdatei öffnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Benchmark…</source>
        <translation>&amp;Benchmark…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Adit</source>
        <translation>Über &amp;Adit</translation>
    </message>
    <message>
        <source>About Adit</source>
        <translation>Über Adit</translation>
    </message>
    <message>
        <source>Adit %1 is a GPU miner that takes no fee and sends no telemetry. It is free software under the GPL, version 3 or later, and comes with no warranty.</source>
        <translation>Adit %1 ist ein GPU-Miner, der keine Gebühr nimmt und keine Telemetrie sendet. Es ist freie Software unter der GPL, Version 3 oder später, ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>Adit – Practice, which earns nothing</source>
        <translation>Adit – Training, ohne Verdienst</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Tuning: about %1 left</source>
        <translation>Optimierung: noch ca. %1</translation>
    </message>
    <message>
        <source>Adit is still mining. Stop it, or quit, from this icon.</source>
        <translation>Adit mint weiter. Über dieses Symbol können Sie es stoppen oder beenden.</translation>
    </message>
</context>
<context>
    <name>adit::ui::Page</name>
    <message>
        <source>%1 blocks</source>
        <translation>%1 Blöcke</translation>
    </message>
    <message>
        <source>%1 nonces</source>
        <translation>%1 Nonces</translation>
    </message>
    <message>
        <source>%1 (cap %2)</source>
        <translation>%1 (Limit %2)</translation>
    </message>
</context>
<context>
    <name>adit::ui::PoolsSection</name>
    <message>
        <source>Add a Backup</source>
        <translation>Ersatzpool hinzufügen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Wallet or user</source>
        <translation>Wallet/Benutzer</translation>
    </message>
    <message>
        <source>At a node, its RPC user</source>
        <translation>Bei einem Node dessen RPC-Benutzer</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>Bei den meisten Pools unnötig</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>Ein Name für diesen Rechner</translation>
    </message>
    <message>
        <source>Exchange memo</source>
        <translation>Börsen-Memo</translation>
    </message>
    <message>
        <source>Only if your exchange gave you one</source>
        <translation>Nur wenn Ihre Börse eines vorgibt</translation>
    </message>
    <message>
        <source>Solo address</source>
        <translation>Solo-Adresse</translation>
    </message>
    <message>
        <source>Where a node&apos;s blocks pay</source>
        <translation>Empfängt die Blockbelohnung bei einem Node</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Cookie-Datei</translation>
    </message>
    <message>
        <source>A node&apos;s, in place of a password</source>
        <translation>Die eines Nodes, statt eines Passworts</translation>
    </message>
    <message>
        <source>TLS fingerprint</source>
        <translation>TLS-Fingerabdruck</translation>
    </message>
    <message>
        <source>SHA-256, for a self-signed pool</source>
        <translation>SHA-256, bei selbstsigniertem Zertifikat</translation>
    </message>
    <message>
        <source>Verify the TLS certificate</source>
        <translation>TLS-Zertifikat prüfen</translation>
    </message>
    <message>
        <source>Proxy for all pools</source>
        <translation>Proxy für alle Pools</translation>
    </message>
    <message>
        <source>Backups take over while the pools above them are down. Adit goes back once those are well.</source>
        <translation>Ersatzpools springen ein, solange die Pools darüber ausfallen. Laufen diese wieder, kehrt Adit zurück.</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>Pools, der Reihe nach</translation>
    </message>
</context>
<context>
    <name>adit::ui::ProfileMenu</name>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>Profil umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Paste Command Line</source>
        <translation>&amp;Befehlszeile einfügen</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>Als Befehlszeile &amp;kopieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Delete Profile</source>
        <translation>Profil löschen</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;, with its pools and wallet?</source>
        <translation>„%1“ samt Pools und Wallet löschen?</translation>
    </message>
    <message>
        <source>Import Profiles</source>
        <translation>Profile importieren</translation>
    </message>
    <message>
        <source>Imported. Check the wallet, and enter any password again.</source>
        <translation>Importiert. Prüfen Sie die Wallet und geben Sie etwaige Passwörter neu ein.</translation>
    </message>
    <message>
        <source>Export Profile, Without Passwords</source>
        <translation>Profil ohne Passwörter exportieren</translation>
    </message>
    <message>
        <source>Copied. Put the password in place of %1.</source>
        <translation>Kopiert. Ersetzen Sie %1 durch das Passwort.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>adit::ui::RulesSection</name>
    <message>
        <source>Load limit</source>
        <translation>Lastlimit</translation>
    </message>
    <message>
        <source>Devices rest between batches, so half the load gives half the rate and a smoother desktop.</source>
        <translation>Geräte pausieren zwischen den Batches: Halbe Last ergibt die halbe Hashrate und einen flüssigeren Desktop.</translation>
    </message>
    <message>
        <source>Rest a card that reaches</source>
        <translation>Karte pausieren ab</translation>
    </message>
    <message>
        <source>Temperature to pause at</source>
        <translation>Temperatur zum Pausieren</translation>
    </message>
    <message>
        <source>until it is down to</source>
        <translation>bis zur Abkühlung auf</translation>
    </message>
    <message>
        <source>Temperature to resume at</source>
        <translation>Temperatur zum Fortsetzen</translation>
    </message>
    <message>
        <source>Adit changes no clocks, fans or power limits.</source>
        <translation>Adit ändert weder Takt noch Lüfter noch Power-Limits.</translation>
    </message>
    <message>
        <source>Mine only once I have been away for</source>
        <translation>Erst minen nach Abwesenheit von</translation>
    </message>
    <message>
        <source>Minutes away</source>
        <translation>Minuten der Abwesenheit</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>No effect: this desktop does not report it</source>
        <translation>Wirkungslos: Der Desktop meldet das nicht</translation>
    </message>
    <message>
        <source>Mine only on mains power</source>
        <translation>Nur im Netzbetrieb minen</translation>
    </message>
    <message>
        <source>No effect: this computer reports no battery</source>
        <translation>Wirkungslos: Der Rechner meldet keinen Akku</translation>
    </message>
    <message>
        <source>Timetable: Adit mines in the marked hours. Click, drag or press Space to change them.</source>
        <translation>Zeitplan: Adit mint in den markierten Stunden. Ändern per Klick, Ziehen oder Leertaste.</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Zeitplan</translation>
    </message>
</context>
<context>
    <name>adit::ui::SettingsDialog</name>
    <message>
        <source>Revert</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>Einstellungen für %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Geräte</translation>
    </message>
    <message>
        <source>&amp;Pools</source>
        <translation>&amp;Pools</translation>
    </message>
    <message>
        <source>&amp;Limits</source>
        <translation>&amp;Limits</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>Allge&amp;mein</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>The settings are as they were</source>
        <translation>Die Einstellungen sind wieder wie zuvor</translation>
    </message>
    <message>
        <source>Before: %1. Measuring…</source>
        <translation>Vorher: %1. Messung läuft…</translation>
    </message>
    <message>
        <source>Before: %1. After: %2 (%3%)</source>
        <translation>Vorher: %1. Nachher: %2 (%3%)</translation>
    </message>
</context>
<context>
    <name>adit::ui::SetupBar</name>
    <message>
        <source>Test Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Empty for Practice</source>
        <translation>Leer für Training</translation>
    </message>
    <message>
        <source>stratum+tcp://host:port for a pool, or http://host:port for your own node. You can paste a pool&apos;s whole command line here.</source>
        <translation>stratum+tcp://host:port für einen Pool oder http://host:port für den eigenen Node. Sie können hier auch die ganze Befehlszeile eines Pools einfügen.</translation>
    </message>
    <message>
        <source>Frees the card&apos;s memory, and stays connected</source>
        <translation>Gibt den Speicher der Karte frei und bleibt verbunden</translation>
    </message>
    <message>
        <source>P&amp;rofile</source>
        <translation>P&amp;rofil</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>&amp;Algorithmus</translation>
    </message>
    <message>
        <source>P&amp;ool</source>
        <translation>P&amp;ool</translation>
    </message>
    <message>
        <source>&amp;Wallet</source>
        <translation>&amp;Wallet</translation>
    </message>
    <message>
        <source>Filled in from the command line</source>
        <translation>Aus der Befehlszeile übernommen</translation>
    </message>
    <message>
        <source>Filled in from the command line, without %1</source>
        <translation>Aus der Befehlszeile übernommen, ohne %1</translation>
    </message>
    <message>
        <source>Practice needs none</source>
        <translation>Im Training unnötig</translation>
    </message>
    <message>
        <source>Your payout address</source>
        <translation>Ihre Auszahlungsadresse</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>With the exchange memo %1</source>
        <translation>Mit dem Börsen-Memo %1</translation>
    </message>
</context>
<context>
    <name>adit::ui::SharesPage</name>
    <message>
        <source>Latest shares</source>
        <translation>Neueste Shares</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulty</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The pool&apos;s reason</source>
        <translation>Grund laut Pool</translation>
    </message>
    <message>
        <source>Difficulty asked: %1</source>
        <translation>Verlangte Difficulty: %1</translation>
    </message>
    <message>
        <source>No shares yet. A share is a hash good enough for the pool to count as proof of your work.</source>
        <translation>Noch keine Shares. Ein Share ist ein Hash, der gut genug ist, dass der Pool ihn als Nachweis Ihrer Arbeit zählt.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveDialog</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the nonces</source>
        <translation>Nonces speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Solve Blocks</source>
        <translation>Blöcke lösen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Done in %1 s.</source>
        <translation>Fertig in %1 s.</translation>
    </message>
    <message>
        <source>Blocks with no solution: %1</source>
        <translation>Blöcke ohne Lösung: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Blocks done</source>
        <translation>Fertige Blöcke</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveModel</name>
    <message>
        <source>no solution</source>
        <translation>keine Lösung</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Nonces tried</source>
        <translation>Geprüfte Nonces</translation>
    </message>
    <message>
        <source>Lowest nonce</source>
        <translation>Kleinste Nonce</translation>
    </message>
</context>
<context>
    <name>adit::ui::Tray</name>
    <message>
        <source>Show Adit</source>
        <translation>Adit anzeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Kein Mining</translation>
    </message>
    <message>
        <source>Practice, which earns nothing: %1</source>
        <translation>Training, ohne Verdienst: %1</translation>
    </message>
    <message>
        <source>Mining: %1</source>
        <translation>Mining: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>adit::ui::TuningPage</name>
    <message>
        <source>Re-tune</source>
        <translation>Neu optimieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Rate of each candidate</source>
        <translation>Hashrate jedes Kandidaten</translation>
    </message>
    <message>
        <source>Adit tunes each GPU while it mines, and remembers the result. Start mining to see it here.</source>
        <translation>Adit optimiert jede GPU beim Mining und merkt sich das Ergebnis. Starten Sie das Mining, um es hier zu sehen.</translation>
    </message>
    <message>
        <source>Not tuned: it runs with the defaults.</source>
        <translation>Nicht optimiert: läuft mit den Standardwerten.</translation>
    </message>
    <message>
        <source>Compiling candidates. Mining goes on meanwhile.</source>
        <translation>Kandidaten werden kompiliert. Das Mining läuft derweil weiter.</translation>
    </message>
    <message>
        <source>Trying candidates in turn, while mining. Gain so far: %1%</source>
        <translation>Kandidaten werden beim Mining reihum getestet. Zuwachs bisher: %1%</translation>
    </message>
    <message>
        <source>Tuned. Nothing beat the default by more than the noise.</source>
        <translation>Optimiert. Nichts übertraf den Standard um mehr als das Rauschen.</translation>
    </message>
    <message>
        <source>Tuned: %1, which is %2% over the default.</source>
        <translation>Optimiert: %1, das sind %2% über dem Standard.</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Noch ca. %1</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>ausgeschieden</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Progress of tuning</source>
        <translation>Fortschritt der Optimierung</translation>
    </message>
</context>
<context>
    <name>adit::ui::Welcome</name>
    <message>
        <source>Try Practice</source>
        <translation>Training ausprobieren</translation>
    </message>
    <message>
        <source>Welcome to Adit</source>
        <translation>Willkommen bei Adit</translation>
    </message>
    <message>
        <source>See how fast it goes</source>
        <translation>Das Tempo testen</translation>
    </message>
    <message>
        <source>Practice is a pool inside Adit. It checks every share, needs no wallet, and earns nothing.</source>
        <translation>Training ist ein Pool in Adit selbst. Er prüft jeden Share, braucht keine Wallet und bringt nichts ein.</translation>
    </message>
    <message>
        <source>Mine for real</source>
        <translation>Richtig minen</translation>
    </message>
    <message>
        <source>Above, pick the coin, then enter your pool and your wallet, or paste the pool&apos;s whole command line. Test the connection, and start.</source>
        <translation>Wählen Sie oben den Coin und geben Sie Pool und Wallet ein, oder fügen Sie die ganze Befehlszeile des Pools ein. Dann die Verbindung testen und starten.</translation>
    </message>
    <message>
        <source>Enter a Pool</source>
        <translation>Pool eingeben</translation>
    </message>
    <message>
        <source>Looking for graphics cards…</source>
        <translation>Suche nach Grafikkarten…</translation>
    </message>
</context>
</TS>
